"""The BLAS drop-in: compat/blas/generated/GROUP.c.

Each routine gets a function that offers a call to the runtime; a Fortran and a CBLAS server that
try it before they forward; and the names of each. compat/blas/call.h and route.h have the terms.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from emitters import c
from emitters.text import WIDTH, join, pack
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
# Each interface's symbols, from the plain one. Those with 64 in them take 64-bit integers, and
# those with scipy_ are what the wheels of NumPy and SciPy call.
FORTRAN_NAMES = ("{}", "{}64_", "scipy_{}", "scipy_{}64_")
CBLAS_NAMES = ("{}", "{}64_", "{}_64", "scipy_{}", "scipy_{}64_")
# No less than the multiplications of a call. Below level 3 they count as none.
WORK = {
    "PRODUCT": "{m} * {n} * {k}",
    "PRODUCT_IN_TRIANGLE": "{n} * {n} * {k}",
    "SYMMETRIC_PRODUCT": "{m} * {n} * ({m} + {n})",
    "RANK_K": "{n} * {n} * {k}",
    "TRIANGULAR_PRODUCT": "{m} * {n} * ({m} + {n})",
}
SECOND_NAMES = {"gemmt": "gemmtr"}
# The reference CBLAS exchanges the vectors of these in a row-major call.
EXCHANGES_VECTORS = ("ger", "geru", "gerc", "her2", "hpr2")
# The arrays without an increment that hold more than one number.
LENGTHS = {"param": 5}
FORBIDDEN = {"DGB_SYMMETRIC": "DAGBLAS_CONJ_TRANS", "DGB_HERMITIAN": "DAGBLAS_TRANS"}
ROUTE = "const dgb_blas_route *route"
VALUE_TYPES = c.TYPE_NAMES | {
    Type.COMPLEX_FLOAT: "float _Complex",
    Type.COMPLEX_DOUBLE: "double _Complex",
}


def flat(family: Family) -> list[Parameter]:
    """The parameters, with each leading dimension and increment as one of its own."""
    parameters: list[Parameter] = []
    for parameter in family.parameters:
        parameters.append(parameter)
        if isinstance(parameter, Array) and parameter.step:
            parameters.append(Size(parameter.step))
    return parameters


def member_of(parameter: Option | Size) -> str:
    return {"trans": "transa", "nrhs": "k"}.get(parameter.name, parameter.name)


def _bits(members: Sequence[str]) -> list[str]:
    return [f"DGB_BIT(DGB_ARG_{member.upper()})" for member in members]


def _mirrored(family: Family, form: str, members: Sequence[str]) -> list[str]:
    pairs = [("m", "n"), ("kl", "ku")]
    if form.startswith("PRODUCT"):
        pairs.append(("lda", "ldb"))
    if family.name in EXCHANGES_VECTORS:
        pairs.append(("incx", "incy"))
    return [member for pair in pairs if set(pair) <= set(members) for member in pair]


def rules(family: Family, form: str, parameters: Sequence[Parameter]) -> Iterator[str]:
    """Members of dgb_blas_family. Level 1, which has no layout, has no illegal arguments."""
    yield f"    .form = DGB_{form},"
    if family.name == "copy":
        yield "    .is_copy = true,"
    if parameters[0].name != "layout":
        return
    places = {member_of(p): i for i, p in enumerate(parameters) if isinstance(p, Option | Size)}
    mirrored = _mirrored(family, form, [*places])
    for name, members in (("checked", [*places]), ("mirrored", mirrored)):
        if members:
            yield from pack(f"    .{name} = ", _bits(members), ",", indent=8, separator=" |")
    if form == "RANK_K":
        yield f"    .forbidden = {FORBIDDEN[family.traits['structure']]},"
    positions = [f"[DGB_ARG_{member.upper()}] = {i}" for member, i in places.items()]
    yield from pack("    .position = {", positions, "},", indent=8)


def exports(
    names: Sequence[tuple[str, str]],
    server: str,
    returns: str,
    declared: list[str],
    work: str = "0",
) -> list[str]:
    """Each name comes with the symbol to look for in another library."""
    # Callers in C omit the lengths of the letters, but a routine in Fortran may need them.
    given = [each for each in declared if not each.endswith("_length")]
    passed = [each.split()[-1].lstrip("*") if each in given else "1" for each in declared]
    types = [each.rpartition(" ")[0] + " *" * ("*" in each) for each in declared]
    macro = [
        f"#define EXPORT(name, sought) DGB_BLAS_EXPORT(name, sought, about_{server}, {returns},",
        *(
            line
            for items in (given, types, passed)
            for line in pack("    (", items, "),", indent=5, width=WIDTH - 2)
        ),
    ]
    return [
        *(f"{line} \\" for line in macro),
        f"    {work})",
        *(f"EXPORT({name}, {sought})" for name, sought in names),
        "#undef EXPORT",
    ]


def names_of(symbol: str, patterns: Sequence[str]) -> list[tuple[str, str]]:
    return [(pattern.format(symbol),) * 2 for pattern in patterns]


def description(routine: Routine, name: str, server: str, symbol: str, *more: str) -> list[str]:
    """The dgb_blas_routine, which is named after its server."""
    members = [f'"{name}"', f'"{symbol}"', f"&{routine.family.name}"]
    members += [f"DAGBLAS_{routine.precision.name}"]
    members += ["DGB_CBLAS" if symbol.startswith("cblas") else "DGB_FORTRAN"]
    members += [f".server = (dgb_function *){server}", *more]
    return pack(f"static const dgb_blas_routine about_{server} = {{", members, "};", indent=4)


class _Entries:
    """The functions of one routine, which may go by a second name."""

    def __init__(self, routine: Routine, family_name: str) -> None:
        self.routine = routine
        self.name = Routine(replace(routine.family, name=family_name), routine.precision).name
        self.parameters = flat(routine.family)
        self.result: Type | None = None
        last = self.parameters[-1]
        if isinstance(last, Array) and last.name == "result":
            self.result = last.type(routine.precision)
        self.given = self.parameters[:-1] if self.result else self.parameters
        self.in_fortran = [each for each in self.given if each.name != "layout"]

    def _c_type(self, parameter: Parameter, integer: str = "int64_t") -> str:
        if isinstance(parameter, Option):
            return f"dagblas_{parameter.kind} "
        if isinstance(parameter, Size):
            return f"{integer} "
        element = c.TYPE_NAMES[parameter.type(self.routine.precision)]
        if isinstance(parameter, Array):
            return f"{element} *" if parameter.written else f"const {element} *"
        return "const void *" if c.is_by_address(parameter, self.routine) else f"{element} "

    def _fortran_type(self, parameter: Parameter, integer: str = "void") -> str:
        in_c = "char " if isinstance(parameter, Option) else self._c_type(parameter, integer)
        return in_c if in_c.endswith("*") else f"const {in_c}*"

    def _from_fortran(self, parameter: Parameter) -> str:
        if parameter.name == "layout":
            return "DAGBLAS_COL_MAJOR"
        if isinstance(parameter, Option):
            return f"dgb_{parameter.kind}_of({parameter.name})"
        if isinstance(parameter, Size):
            return f"dgb_integer_at(route, {parameter.name})"
        return parameter.name if self._c_type(parameter).endswith("*") else f"*{parameter.name}"

    def _from_c(self, parameter: Parameter) -> str:
        is_size = isinstance(parameter, Size)
        return f"dgb_integer_in(route, {parameter.name})" if is_size else parameter.name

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
            "    if (dgb_blas_has_no_result(&call)) {",
            *(f"        {step}" for step in steps),
            "        dgb_blas_report_failure(&call);",
            "    }",
        ]

    def _address(self, parameter: Scalar | Array) -> str:
        return parameter.name if self._c_type(parameter).endswith("*") else f"&{parameter.name}"

    def settle(self) -> list[str]:
        family, precision = self.routine.family, self.routine.precision
        declared = [self._c_type(each) + each.name for each in self.parameters]
        settings = [
            f"call.{member_of(each)} = {each.name}"
            for each in self.parameters
            if isinstance(each, Option | Size)
        ]
        passed = ["NULL", *(each.name for each in self.parameters), "&call.request)"]
        submit = f"        dgb_blas_end(&call, DGB_RUNTIME({c.HOST.symbol(self.routine)})("
        lines = [
            *pack(f"static bool settle_{self.name}(", [ROUTE, *declared], ")", 4),
            "{",
            "    dgb_blas_call call;",
            f"    dgb_blas_prepare(&call, route, &{family.name}, DAGBLAS_{precision.name});",
            *(pack("    ", settings, ";", indent=4, separator=";") if settings else []),
            "    if (dgb_blas_begin(&call))",
            *pack(submit, [*passed, self._ignores_old_output()], ");", indent=12),
        ]
        if family.name == "gemmt":
            data = [self._address(p) for p in self.parameters if isinstance(p, Scalar | Array)]
            lines.append(f"    dgb_blas_supply_gemmt(&call, {', '.join(data)});")
        if family.name == "copy":
            lines.append("    dgb_blas_share_copy(&call, x, y);")
        return [*lines, *self._without_result(), "    return call.is_settled;", "}"]

    def _in_other_conventions(self) -> list[str]:
        """Calls a Fortran function that does not return its result as gfortran's do."""
        types = [self._fortran_type(each) for each in self.in_fortran]
        names = [each.name for each in self.in_fortran]
        if self.result and self.result.is_complex:
            steps = [
                *pack("        typedef void by_address(", ["void *", *types], ");", indent=12),
                f"        ((by_address *)route->function)(&result, {', '.join(names)});",
                "        return result;",
            ]
        elif self.result is Type.FLOAT:
            steps = [
                *pack("        typedef double wide(", types, ");", indent=12),
                f"        return (float)((wide *)route->function)({', '.join(names)});",
            ]
        else:
            return []
        return ["    if (route->returns_otherwise) {", *steps, "    }"]

    def _server(
        self, name: str, returns: str, declared: list[str], tried: list[str], passed: list[str]
    ) -> list[str]:
        """Tries the runtime, and then the route's function."""
        forward, tried = f"((__typeof__({name}) *)route->function)(", ["route", *tried]
        lines = [
            *pack(f"static {returns} {name}(", declared, ")", indent=4),
            "{",
            f"    {ROUTE} = dgb_blas_current_route();",
        ]
        if returns == "void":
            lines += pack(f"    if (!settle_{self.name}(", tried, "))", indent=12)
            return [*lines, *pack(f"        {forward}", passed, ");", indent=12), "}"]
        assert self.result
        value, end = "result", ");"
        if returns == "size_t":
            value = "(size_t)result"
        elif self.result is Type.INT64:
            value = "dgb_integer_at(route, n) > 0 ? result + 1 : 0"
            forward, end = f"dgb_returned_integer(route, {forward}", "));"
        return [
            *lines,
            f"    {VALUE_TYPES[self.result]} result = 0;",
            *pack(f"    if (settle_{self.name}(", [*tried, "&result"], "))", indent=12),
            f"        return {value};",
            *(self._in_other_conventions() if name.startswith("fortran") else []),
            *pack(f"    return {forward}", passed, end, indent=8),
            "}",
        ]

    def _description(self, server: str, symbol: str, *more: str) -> list[str]:
        if self.result and not symbol.startswith("cblas"):
            more += (".is_function = true", f".result = DAGBLAS_{self.result.name}")
        return description(self.routine, self.name, server, symbol, *more)

    def _work(self, reader: str) -> str:
        formula = WORK.get(FORM_OF[self.routine.family.name], "0")
        if self.routine.family.name == "copy":
            formula = "{n} * ({incx} + {incy})"
        return formula.format(**{size: f"{reader}({size})" for size in (*"mnk", "incx", "incy")})

    def _returns(self, index_type: str) -> str:
        if self.result is None:
            return "void"
        return index_type if self.result is Type.INT64 else VALUE_TYPES[self.result]

    def _in_fortran(self, integer: str = "void") -> list[str]:
        return [self._fortran_type(each, integer) + each.name for each in self.in_fortran]

    def fortran(self) -> list[str]:
        symbol, server, returns = f"{self.name}_", f"fortran_{self.name}", self._returns("int64_t")
        letters = [each.name for each in self.in_fortran if isinstance(each, Option)]
        lengths = [f"size_t {letter}_length" for letter in letters]
        declared = self._in_fortran() + [f"DGB_UNUSED {length}" for length in lengths]
        tried = [*map(self._from_fortran, self.given)]
        passed = [each.name for each in self.in_fortran] + ["1"] * len(letters)
        widest, widest_result = self._in_fortran() + lengths, returns
        if self.result is Type.FLOAT:
            widest_result = "double"
        elif self.result and self.result.is_complex:
            widest, widest_result = [*widest, "const void *one_more"], "double _Complex"
        usual = f"DAGBLAS_API {self._returns('int')} {symbol}("
        return [
            *self._server(server, returns, declared, tried, passed),
            "",
            *self._description(server, symbol),
            *pack(usual, self._in_fortran("int"), ");", indent=4),
            *exports(
                names_of(symbol, FORTRAN_NAMES),
                server,
                widest_result,
                widest,
                self._work("dgb_low_at"),
            ),
        ]

    def subroutine(self) -> list[str]:
        """A Fortran function as a subroutine, which is how the reference CBLAS calls it."""
        symbol, server = f"{self.name}sub_", f"subroutine_{self.name}"
        declared = [*self._in_fortran(), f"{self._returns('void')} *result"]
        value = f"fortran_{self.name}({', '.join(each.name for each in self.in_fortran)})"
        store = [f"    *result = {value};"]
        if self.result is Type.INT64:
            store = [
                f"    {ROUTE} = dgb_blas_current_route();",
                f"    dgb_store_integer(route, result, {value});",
            ]
        usual = [*self._in_fortran("int"), f"{self._returns('int')} *result"]
        return [
            *pack(f"static void {server}(", declared, ")", indent=4),
            "{",
            *store,
            "}",
            "",
            *self._description(server, f"{self.name}_", ".is_subroutine_form = true"),
            *pack(f"DAGBLAS_API void {symbol}(", usual, ");", indent=4),
            *exports([(symbol, f"{self.name}_")], server, "void", declared),
        ]

    def cblas(self) -> list[str]:
        if self.result and self.result.is_complex:
            symbol, returns, own = f"cblas_{self.name}_sub", "void", self.parameters
        else:
            symbol, returns, own = f"cblas_{self.name}", self._returns("size_t"), self.given
        server, names = f"c_{self.name}", names_of(symbol, CBLAS_NAMES)
        declared = [self._c_type(each) + each.name for each in own]
        usual = [self._c_type(each, "int") + each.name for each in own]
        tried, passed = [*map(self._from_c, own)], [each.name for each in own]
        return [
            *self._server(server, returns, declared, tried, passed),
            "",
            *self._description(server, symbol),
            *pack(f"DAGBLAS_API {returns} {symbol}(", usual, ");", indent=4),
            *exports(names, server, returns, declared, self._work("dgb_low")),
        ]

    def all(self) -> list[str]:
        lines = ["", *self.settle(), "", *self.fortran(), "", *self.cblas()]
        return [*lines, "", *self.subroutine()] if self.result else lines


def _source(families: Sequence[Family]) -> str:
    lines = [*c.BANNER, '#include "compat/blas/entry.h"']
    for family in {family.name: family for family in families}.values():
        members = rules(family, FORM_OF[family.name], flat(family))
        lines += ["", f"static const dgb_blas_family {family.name} = {{", *members, "};"]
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
