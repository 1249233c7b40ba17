#include "python/binding/loans.h"

#include <unordered_map>

#include "python/binding/arrays.h"

namespace
{
struct Account {
    Borrowers jobs;
    int keeps = 0;
    bool was_writable = false;
};

auto &accounts = *new std::unordered_map<PyObject *, Account>;

/* NumPy copies the flag to each new view, so one that is made during a loan stays read-only after
 * it. To know such views, weak references remember the owners that we have made read-only. */
constexpr size_t remembered_owners = 4093;
PyObject *past_owners[remembered_owners];

PyObject *&slot_of(nb::handle owner)
{
    return past_owners[reinterpret_cast<uintptr_t>(owner.ptr()) % remembered_owners];
}

void remember(nb::handle owner)
{
    Py_XSETREF(slot_of(owner), PyWeakref_NewRef(owner.ptr(), nullptr));
    if (!slot_of(owner))
        throw nb::python_error();
}

bool is_remembered(nb::handle owner)
{
    return slot_of(owner) && nb::handle(slot_of(owner))().is(owner);
}

bool is_writable_but_for_us(nb::handle array)
{
    const auto account = accounts.find(array.ptr());
    return account == accounts.end() ? is_writable(array) : account->second.was_writable;
}

/* Whether a call may write the array. A view that has merely inherited our flag gets its own back.
 */
bool claim_output(nb::handle array)
{
    if (is_writable_but_for_us(array))
        return true;
    const nb::handle owner = owner_of(array);
    if (!is_writable_but_for_us(owner) || !is_remembered(owner))
        return false;
    if (const auto account = accounts.find(array.ptr()); account != accounts.end())
        account->second.was_writable = true;
    else
        set_writable(array, true);
    return true;
}

bool is_kept(nb::handle array)
{
    const auto account = accounts.find(owner_of(array).ptr());
    return account != accounts.end() && account->second.keeps > 0;
}
} // namespace

void lend(nb::handle array, Job *job, std::vector<Loan> &loans)
{
    /* It allocates, and so may start a collection: no account must be half made then. */
    if (const nb::handle owner = owner_of(array); is_writable(owner))
        remember(owner);
    for (bool is_base = false; array; array = parent_of(array), is_base = true) {
        const auto [entry, is_new] = accounts.try_emplace(array.ptr());
        Account &account = entry->second;
        if (is_new)
            account.was_writable = is_writable(array);
        set_writable(array, false);
        account.keeps += !job;
        loans.push_back({nb::borrow(array), is_base, job,
                         job ? account.jobs.insert(account.jobs.end(), job) : account.jobs.end()});
    }
}

void take_back(const Loan &loan)
{
    const auto entry = accounts.find(loan.array.ptr());
    Account &account = entry->second;
    if (loan.job)
        account.jobs.erase(loan.place);
    else
        account.keeps--;
    if (account.jobs.empty() && account.keeps == 0) {
        set_writable(loan.array, account.was_writable);
        accounts.erase(entry);
    }
}

const Borrowers *borrowers_of(nb::handle array)
{
    const auto account = accounts.find(array.ptr());
    return account == accounts.end() ? nullptr : &account->second.jobs;
}

void bind_loans(nb::module_ &module)
{
    module.def("claim_output", claim_output);
    module.def("is_kept", is_kept);
}
