"""The BLAS drop-in: compat/blas/generated/GROUP.c.

Each routine gets a function that offers a call to the runtime, and a Fortran and a CBLAS entry
that try it before the system's routine. compat/blas/call.h has the terms.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from emitters import c
from emitters.text import join, pack
from model import Array, Family, Group, Option, Parameter, Routine, Scalar, Size, Type

# The families that the reference BLAS has, by their dgb_blas_form.
FORMS = {
    "VECTORS": "rotg rotmg rot rotm swap copy axpy dot dotu dotc sdsdot dsdot",
    "FORWARD_VECTOR": "scal nrm2 asum amax",
    "RECTANGLE": "gemv ger geru gerc",
    "RECTANGULAR_BAND": "gbmv",
    "SQUARE": "symv spmv hemv hpmv trmv tpmv trsv tpsv syr spr her hpr syr2 spr2 her2 hpr2",
    "SQUARE_BAND": "sbmv hbmv tbmv tbsv",
    "PRODUCT": "gemm",
    "PRODUCT_IN_TRIANGLE": "gemmt",
    "SYMMETRIC_PRODUCT": "symm hemm",
    "RANK_K": "syrk herk syr2k her2k",
    "TRIANGULAR_PRODUCT": "trmm trsm",
}
FORM_OF = {family: form for form, families in FORMS.items() for family in families.split()}
SECOND_NAMES = {"gemmt": "gemmtr"}
# The reference CBLAS exchanges the vectors of these in a row-major call.
EXCHANGES_VECTORS = ("ger", "geru", "gerc", "her2", "hpr2")
# The arrays without an increment that hold more than one number.
LENGTHS = {"param": 5}
FORBIDDEN = {"DGB_SYMMETRIC": "DAGBLAS_CONJ_TRANS", "DGB_HERMITIAN": "DAGBLAS_TRANS"}
VALUE_TYPES = c.TYPE_NAMES | {
    Type.COMPLEX_FLOAT: "float _Complex",
    Type.COMPLEX_DOUBLE: "double _Complex",
}


def _flat(family: Family) -> list[Parameter]:
    """The parameters, with each leading dimension and increment as one of its own."""
    flat: list[Parameter] = []
    for parameter in family.parameters:
        flat.append(parameter)
        if isinstance(parameter, Array) and parameter.step:
            flat.append(Size(parameter.step))
    return flat


def _member(parameter: Option | Size) -> str:
    return "transa" if parameter.name == "trans" else parameter.name


def _bits(members: Sequence[str]) -> list[str]:
    return [f"DGB_BIT(DGB_ARG_{member.upper()})" for member in members]


def _mirrored(family: Family, members: Sequence[str]) -> list[str]:
    pairs = [("m", "n"), ("kl", "ku")]
    if FORM_OF[family.name].startswith("PRODUCT"):
        pairs.append(("lda", "ldb"))
    if family.name in EXCHANGES_VECTORS:
        pairs.append(("incx", "incy"))
    return [member for pair in pairs if set(pair) <= set(members) for member in pair]


def _rules(family: Family) -> Iterator[str]:
    """Members of dgb_blas_family. Level 1, which has no layout, has no illegal arguments."""
    form = FORM_OF[family.name]
    yield f"    .form = DGB_{form},"
    parameters = _flat(family)
    if parameters[0].name != "layout":
        return
    places = {_member(p): i for i, p in enumerate(parameters) if isinstance(p, Option | Size)}
    for name, members in (("checked", [*places]), ("mirrored", _mirrored(family, [*places]))):
        if members:
            yield from pack(f"    .{name} = ", _bits(members), ",", indent=8, separator=" |")
    if form == "RANK_K":
        yield f"    .forbidden = {FORBIDDEN[family.traits['structure']]},"
    positions = [f"[DGB_ARG_{member.upper()}] = {i}" for member, i in places.items()]
    yield from pack("    .position = {", positions, "},", indent=8)


def _entry(interface: str) -> str:
    return f"    static dgb_blas_entry entry = {{{interface}, __func__, NULL}};"


class _Entries:
    """The functions of one routine, which may go by a second name."""

    def __init__(self, routine: Routine, family_name: str) -> None:
        self.routine = routine
        self.name = Routine(replace(routine.family, name=family_name), routine.precision).name
        self.parameters = _flat(routine.family)
        self.result: Type | None = None
        last = self.parameters[-1]
        if isinstance(last, Array) and last.name == "result":
            self.result = last.type(routine.precision)
        self.given = self.parameters[:-1] if self.result else self.parameters
        self.in_fortran = [each for each in self.given if each.name != "layout"]

    def _c_type(self, parameter: Parameter) -> str:
        if isinstance(parameter, Option):
            return f"dagblas_{parameter.kind} "
        if isinstance(parameter, Size):
            return "int "
        element = c.TYPE_NAMES[parameter.type(self.routine.precision)]
        if isinstance(parameter, Array):
            return f"{element} *" if parameter.written else f"const {element} *"
        return "const void *" if c.is_by_address(parameter, self.routine) else f"{element} "

    def _fortran_type(self, parameter: Parameter) -> str:
        in_c = "char " if isinstance(parameter, Option) else self._c_type(parameter)
        return in_c if in_c.endswith("*") else f"const {in_c}*"

    def _from_fortran(self, parameter: Parameter) -> str:
        if parameter.name == "layout":
            return "DAGBLAS_COL_MAJOR"
        if isinstance(parameter, Option):
            return f"dgb_{parameter.kind}_of({parameter.name})"
        return parameter.name if self._c_type(parameter).endswith("*") else f"*{parameter.name}"

    def _equals(self, name: str, value: int) -> str:
        scalar = next(each for each in self.parameters if each.name == name)
        is_complex = self._c_type(scalar).endswith("*")
        return f"dgb_equals(call.type, {name}, {value})" if is_complex else f"{name} == {value}"

    def _has(self, name: str) -> bool:
        return any(each.name == name for each in self.parameters)

    def _ignores_old_output(self) -> str:
        if self._has("beta"):
            return self._equals("beta", 0)
        return "true" if self.result or self.routine.family.name == "copy" else "false"

    def _writes_nothing(self) -> str:
        """The quick return that depends on scalars, if the routine has one."""
        family = self.routine.family.name
        if family == "rotm":
            return "param[0] == -2"
        if family == "scal":
            return self._equals("alpha", 1)
        if self.result or not self._has("alpha") or FORM_OF[family] == "TRIANGULAR_PRODUCT":
            return ""
        no_product = self._equals("alpha", 0)
        if self._has("k") and self._has("ldc"):
            no_product = f"({no_product} || k == 0)"
        return f"{no_product} && {self._equals('beta', 1)}" if self._has("beta") else no_product

    def _spoil(self, array: Array) -> str:
        if array.step:
            shape = "matrix" if array.ld else "vector"
            return f"dgb_spoil_{shape}(&call, {array.name}, {array.step});"
        if array.name == "ap":
            return "dgb_spoil_packed(&call, ap);"
        element = array.type(self.routine.precision).name
        return f"dgb_spoil(DAGBLAS_{element}, {array.name}, {LENGTHS.get(array.name, 1)});"

    def _without_result(self) -> list[str]:
        """The report comes last, since a handler need not return."""
        steps = [self._spoil(each) for each in self.routine.family.arrays if each.written]
        if idle := self._writes_nothing():
            steps = [f"if (!({idle})) {{", *(f"    {step}" for step in steps), "}"]
        return [
            "    if (dgb_blas_has_no_result(&call, entry)) {",
            *(f"        {step}" for step in steps),
            "        dgb_blas_report_failure(&call, entry);",
            "    }",
        ]

    def _address(self, parameter: Scalar | Array) -> str:
        return parameter.name if self._c_type(parameter).endswith("*") else f"&{parameter.name}"

    def settle(self) -> list[str]:
        family = self.routine.family
        declared = [self._c_type(each) + each.name for each in self.parameters]
        members = [f'"{self.name}"', f"&{family.name}", f"DAGBLAS_{self.routine.precision.name}"]
        members += [".from = entry->from"] + [
            f".{_member(each)} = {each.name}"
            for each in self.parameters
            if isinstance(each, Option | Size)
        ]
        passed = ["NULL", *(each.name for each in self.parameters), "&call.request)"]
        submit = f"        dgb_blas_end(&call, DGB_RUNTIME({c.HOST.symbol(self.routine)})("
        lines = [
            *pack(f"static bool settle_{self.name}(", ["dgb_blas_entry *entry", *declared], ")", 4),
            "{",
            *pack("    dgb_blas_call call = {", members, "};", indent=8),
            "    if (dgb_blas_begin(&call))",
            *pack(submit, [*passed, self._ignores_old_output()], ");", indent=12),
        ]
        if family.name == "gemmt":
            data = [self._address(p) for p in self.parameters if isinstance(p, Scalar | Array)]
            lines.append(f"    dgb_blas_supply_gemmt(&call, {', '.join(data)});")
        return [*lines, *self._without_result(), "    return call.is_settled;", "}"]

    def _in_other_conventions(self) -> list[str]:
        """Calls a Fortran function that does not return its result as gfortran's do."""
        types = [self._fortran_type(each) for each in self.in_fortran]
        names = [each.name for each in self.in_fortran]
        if self.result and self.result.is_complex:
            test = f"dgb_system_returns_by_address(DAGBLAS_{self.result.name})"
            steps = [
                *pack("        typedef void by_address(", ["void *", *types], ");", indent=12),
                f"        ((by_address *)entry.system)(&result, {', '.join(names)});",
                "        return result;",
            ]
        elif self.result is Type.FLOAT:
            test = "dgb_system_returns_floats_wide()"
            steps = [
                *pack("        typedef double wide(", types, ");", indent=12),
                f"        return (float)((wide *)entry.system)({', '.join(names)});",
            ]
        else:
            return []
        return [f"    if ({test}) {{", *steps, "    }"]

    def _body(
        self,
        returns: str,
        tried: list[str],
        passed: list[str],
        kind: str,
        detour: Sequence[str] = (),
    ) -> list[str]:
        """Tries the runtime, then the system's function: by the detour, or as of type `kind`."""
        system, tried = f"(({kind} *)entry.system)(", ["&entry", *tried]
        if returns == "void":
            lines = pack(f"    if (!settle_{self.name}(", tried, "))", indent=12)
            return [*lines, *pack(f"        {system}", passed, ");", indent=12), "}"]
        assert self.result
        value = "result"
        if self.result is Type.INT64:
            value = "*n > 0 ? (int)result + 1 : 0" if returns == "int" else "(size_t)result"
        return [
            f"    {VALUE_TYPES[self.result]} result = 0;",
            *pack(f"    if (settle_{self.name}(", [*tried, "&result"], "))", indent=12),
            f"        return {value};",
            *detour,
            *pack(f"    return {system}", passed, ");", indent=8),
            "}",
        ]

    def _returns(self, index_type: str) -> str:
        if self.result is None:
            return "void"
        return index_type if self.result is Type.INT64 else VALUE_TYPES[self.result]

    def fortran(self) -> list[str]:
        returns, own = self._returns("int"), self.in_fortran
        declared = [self._fortran_type(each) + each.name for each in own]
        lines = [*pack(f"DAGBLAS_API {returns} {self.name}_(", declared, ")", indent=4), "{"]
        # Callers in C omit the lengths of the letters, but a routine in Fortran may need them.
        letters = sum(isinstance(each, Option) for each in own)
        kind = "with_lengths" if letters else f"__typeof__({self.name}_)"
        if letters:
            types = [self._fortran_type(each) for each in own] + ["size_t"] * letters
            lines += pack("    typedef void with_lengths(", types, ");", indent=8)
        lines.append(_entry("DGB_FORTRAN"))
        tried = [*map(self._from_fortran, self.given)]
        passed = [each.name for each in own] + ["1"] * letters
        return lines + self._body(returns, tried, passed, kind, self._in_other_conventions())

    def subroutine(self) -> list[str]:
        """A Fortran function as a subroutine, which is how the reference CBLAS calls it."""
        declared = [self._fortran_type(each) + each.name for each in self.in_fortran]
        declared.append(f"{self._returns('int')} *result")
        return [
            *pack(f"DAGBLAS_API void {self.name}sub_(", declared, ")", indent=4),
            "{",
            f"    *result = {self.name}_({', '.join(each.name for each in self.in_fortran)});",
            "}",
        ]

    def cblas(self) -> list[str]:
        if self.result and self.result.is_complex:
            symbol, returns, own = f"cblas_{self.name}_sub", "void", self.parameters
        else:
            symbol, returns, own = f"cblas_{self.name}", self._returns("size_t"), self.given
        declared = [self._c_type(each) + each.name for each in own]
        names = [each.name for each in own]
        return [
            *pack(f"DAGBLAS_API {returns} {symbol}(", declared, ")", indent=4),
            "{",
            _entry("DGB_CBLAS"),
            *self._body(returns, names, names, f"__typeof__({symbol})"),
        ]

    def all(self) -> list[str]:
        lines = ["", *self.settle(), "", *self.fortran(), "", *self.cblas()]
        return [*lines, "", *self.subroutine()] if self.result else lines


def _source(families: Sequence[Family]) -> str:
    lines = [*c.BANNER, '#include "compat/blas/entry.h"']
    for family in {family.name: family for family in families}.values():
        lines += ["", f"static const dgb_blas_family {family.name} = {{", *_rules(family), "};"]
    for family in families:
        names = filter(None, (family.name, SECOND_NAMES.get(family.name)))
        for name in names:
            for routine in family.routines:
                if routine.precision is not Type.HALF:
                    lines += _Entries(routine, name).all()
    return join(lines)


def files(groups: Sequence[Group]) -> dict[str, str]:
    chosen = {group.name: [f for f in group.families if f.name in FORM_OF] for group in groups}
    return {
        f"compat/blas/generated/{name}.c": _source(families)
        for name, families in chosen.items()
        if families
    }
