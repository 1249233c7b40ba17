/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas.h"
#include "tests/numerics/engine/call.h"

static dagblas_status call_srotg(const argument *a, const venue *on) {
    return dagblas_srotg(on->ctx, a[0].address, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_drotg(const argument *a, const venue *on) {
    return dagblas_drotg(on->ctx, a[0].address, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_crotg(const argument *a, const venue *on) {
    return dagblas_crotg(on->ctx, a[0].address, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_zrotg(const argument *a, const venue *on) {
    return dagblas_zrotg(on->ctx, a[0].address, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_srotmg(const argument *a, const venue *on) {
    return dagblas_srotmg(on->ctx, a[0].address, a[1].address, a[2].address, a[3].as_float,
        a[4].address, on->request); }
static dagblas_status call_drotmg(const argument *a, const venue *on) {
    return dagblas_drotmg(on->ctx, a[0].address, a[1].address, a[2].address, a[3].as_double,
        a[4].address, on->request); }
static dagblas_status call_srot(const argument *a, const venue *on) {
    return dagblas_srot(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].as_float, a[4].as_float, on->request); }
static dagblas_status call_drot(const argument *a, const venue *on) {
    return dagblas_drot(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].as_double, a[4].as_double, on->request); }
static dagblas_status call_csrot(const argument *a, const venue *on) {
    return dagblas_csrot(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].as_float, a[4].as_float, on->request); }
static dagblas_status call_zdrot(const argument *a, const venue *on) {
    return dagblas_zdrot(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].as_double, a[4].as_double, on->request); }
static dagblas_status call_srotm(const argument *a, const venue *on) {
    return dagblas_srotm(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].address, on->request); }
static dagblas_status call_drotm(const argument *a, const venue *on) {
    return dagblas_drotm(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].address, on->request); }
static dagblas_status call_hswap(const argument *a, const venue *on) {
    return dagblas_hswap(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_sswap(const argument *a, const venue *on) {
    return dagblas_sswap(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_dswap(const argument *a, const venue *on) {
    return dagblas_dswap(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_cswap(const argument *a, const venue *on) {
    return dagblas_cswap(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_zswap(const argument *a, const venue *on) {
    return dagblas_zswap(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_hscal(const argument *a, const venue *on) {
    return dagblas_hscal(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step, on->request); }
static dagblas_status call_sscal(const argument *a, const venue *on) {
    return dagblas_sscal(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step, on->request); }
static dagblas_status call_dscal(const argument *a, const venue *on) {
    return dagblas_dscal(on->ctx, a[0].size, a[1].as_double, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_cscal(const argument *a, const venue *on) {
    return dagblas_cscal(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step, on->request); }
static dagblas_status call_zscal(const argument *a, const venue *on) {
    return dagblas_zscal(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step, on->request); }
static dagblas_status call_csscal(const argument *a, const venue *on) {
    return dagblas_csscal(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_zdscal(const argument *a, const venue *on) {
    return dagblas_zdscal(on->ctx, a[0].size, a[1].as_double, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_hcopy(const argument *a, const venue *on) {
    return dagblas_hcopy(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_scopy(const argument *a, const venue *on) {
    return dagblas_scopy(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_dcopy(const argument *a, const venue *on) {
    return dagblas_dcopy(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_ccopy(const argument *a, const venue *on) {
    return dagblas_ccopy(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_zcopy(const argument *a, const venue *on) {
    return dagblas_zcopy(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_haxpy(const argument *a, const venue *on) {
    return dagblas_haxpy(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step, a[3].address,
        a[3].step, on->request); }
static dagblas_status call_saxpy(const argument *a, const venue *on) {
    return dagblas_saxpy(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step, a[3].address,
        a[3].step, on->request); }
static dagblas_status call_daxpy(const argument *a, const venue *on) {
    return dagblas_daxpy(on->ctx, a[0].size, a[1].as_double, a[2].address, a[2].step, a[3].address,
        a[3].step, on->request); }
static dagblas_status call_caxpy(const argument *a, const venue *on) {
    return dagblas_caxpy(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step, a[3].address,
        a[3].step, on->request); }
static dagblas_status call_zaxpy(const argument *a, const venue *on) {
    return dagblas_zaxpy(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step, a[3].address,
        a[3].step, on->request); }
static dagblas_status call_haxpby(const argument *a, const venue *on) {
    return dagblas_haxpby(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step, a[3].as_float,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_saxpby(const argument *a, const venue *on) {
    return dagblas_saxpby(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step, a[3].as_float,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_daxpby(const argument *a, const venue *on) {
    return dagblas_daxpby(on->ctx, a[0].size, a[1].as_double, a[2].address, a[2].step,
        a[3].as_double, a[4].address, a[4].step, on->request); }
static dagblas_status call_caxpby(const argument *a, const venue *on) {
    return dagblas_caxpby(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_zaxpby(const argument *a, const venue *on) {
    return dagblas_zaxpby(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_hdot(const argument *a, const venue *on) {
    return dagblas_hdot(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].address, on->request); }
static dagblas_status call_sdot(const argument *a, const venue *on) {
    return dagblas_sdot(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].address, on->request); }
static dagblas_status call_ddot(const argument *a, const venue *on) {
    return dagblas_ddot(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].address, on->request); }
static dagblas_status call_cdotu(const argument *a, const venue *on) {
    return dagblas_cdotu(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].address, on->request); }
static dagblas_status call_zdotu(const argument *a, const venue *on) {
    return dagblas_zdotu(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].address, on->request); }
static dagblas_status call_cdotc(const argument *a, const venue *on) {
    return dagblas_cdotc(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].address, on->request); }
static dagblas_status call_zdotc(const argument *a, const venue *on) {
    return dagblas_zdotc(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].address, on->request); }
static dagblas_status call_sdsdot(const argument *a, const venue *on) {
    return dagblas_sdsdot(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step, a[3].address,
        a[3].step, a[4].address, on->request); }
static dagblas_status call_dsdot(const argument *a, const venue *on) {
    return dagblas_dsdot(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, a[2].step,
        a[3].address, on->request); }
static dagblas_status call_hnrm2(const argument *a, const venue *on) {
    return dagblas_hnrm2(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_snrm2(const argument *a, const venue *on) {
    return dagblas_snrm2(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_dnrm2(const argument *a, const venue *on) {
    return dagblas_dnrm2(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_scnrm2(const argument *a, const venue *on) {
    return dagblas_scnrm2(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_dznrm2(const argument *a, const venue *on) {
    return dagblas_dznrm2(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_hasum(const argument *a, const venue *on) {
    return dagblas_hasum(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_sasum(const argument *a, const venue *on) {
    return dagblas_sasum(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_dasum(const argument *a, const venue *on) {
    return dagblas_dasum(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_scasum(const argument *a, const venue *on) {
    return dagblas_scasum(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_dzasum(const argument *a, const venue *on) {
    return dagblas_dzasum(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_hsum(const argument *a, const venue *on) {
    return dagblas_hsum(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_ssum(const argument *a, const venue *on) {
    return dagblas_ssum(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_dsum(const argument *a, const venue *on) {
    return dagblas_dsum(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_scsum(const argument *a, const venue *on) {
    return dagblas_scsum(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_dzsum(const argument *a, const venue *on) {
    return dagblas_dzsum(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_ihamax(const argument *a, const venue *on) {
    return dagblas_ihamax(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_isamax(const argument *a, const venue *on) {
    return dagblas_isamax(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_idamax(const argument *a, const venue *on) {
    return dagblas_idamax(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_icamax(const argument *a, const venue *on) {
    return dagblas_icamax(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_izamax(const argument *a, const venue *on) {
    return dagblas_izamax(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_ihamin(const argument *a, const venue *on) {
    return dagblas_ihamin(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_isamin(const argument *a, const venue *on) {
    return dagblas_isamin(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_idamin(const argument *a, const venue *on) {
    return dagblas_idamin(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_icamin(const argument *a, const venue *on) {
    return dagblas_icamin(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_izamin(const argument *a, const venue *on) {
    return dagblas_izamin(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_ihmax(const argument *a, const venue *on) {
    return dagblas_ihmax(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_ismax(const argument *a, const venue *on) {
    return dagblas_ismax(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_idmax(const argument *a, const venue *on) {
    return dagblas_idmax(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_icmax(const argument *a, const venue *on) {
    return dagblas_icmax(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_izmax(const argument *a, const venue *on) {
    return dagblas_izmax(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_ihmin(const argument *a, const venue *on) {
    return dagblas_ihmin(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_ismin(const argument *a, const venue *on) {
    return dagblas_ismin(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_idmin(const argument *a, const venue *on) {
    return dagblas_idmin(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_icmin(const argument *a, const venue *on) {
    return dagblas_icmin(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_izmin(const argument *a, const venue *on) {
    return dagblas_izmin(on->ctx, a[0].size, a[1].address, a[1].step, a[2].address, on->request); }
static dagblas_status call_haxpy_indirect(const argument *a, const venue *on) {
    return dagblas_haxpy_indirect(on->ctx, a[0].size, a[1].as_float, a[2].address, a[3].address,
        a[4].address, a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_saxpy_indirect(const argument *a, const venue *on) {
    return dagblas_saxpy_indirect(on->ctx, a[0].size, a[1].as_float, a[2].address, a[3].address,
        a[4].address, a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_daxpy_indirect(const argument *a, const venue *on) {
    return dagblas_daxpy_indirect(on->ctx, a[0].size, a[1].as_double, a[2].address, a[3].address,
        a[4].address, a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_caxpy_indirect(const argument *a, const venue *on) {
    return dagblas_caxpy_indirect(on->ctx, a[0].size, a[1].address, a[2].address, a[3].address,
        a[4].address, a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_zaxpy_indirect(const argument *a, const venue *on) {
    return dagblas_zaxpy_indirect(on->ctx, a[0].size, a[1].address, a[2].address, a[3].address,
        a[4].address, a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_haypx_indirect(const argument *a, const venue *on) {
    return dagblas_haypx_indirect(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step,
        a[3].as_float, a[4].address, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_saypx_indirect(const argument *a, const venue *on) {
    return dagblas_saypx_indirect(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step,
        a[3].as_float, a[4].address, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_daypx_indirect(const argument *a, const venue *on) {
    return dagblas_daypx_indirect(on->ctx, a[0].size, a[1].as_double, a[2].address, a[2].step,
        a[3].as_double, a[4].address, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_caypx_indirect(const argument *a, const venue *on) {
    return dagblas_caypx_indirect(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step,
        a[3].address, a[4].address, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_zaypx_indirect(const argument *a, const venue *on) {
    return dagblas_zaypx_indirect(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step,
        a[3].address, a[4].address, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_haxpby_indirect(const argument *a, const venue *on) {
    return dagblas_haxpby_indirect(on->ctx, a[0].size, a[1].as_float, a[2].address, a[3].address,
        a[3].step, a[4].as_float, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_saxpby_indirect(const argument *a, const venue *on) {
    return dagblas_saxpby_indirect(on->ctx, a[0].size, a[1].as_float, a[2].address, a[3].address,
        a[3].step, a[4].as_float, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_daxpby_indirect(const argument *a, const venue *on) {
    return dagblas_daxpby_indirect(on->ctx, a[0].size, a[1].as_double, a[2].address, a[3].address,
        a[3].step, a[4].as_double, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_caxpby_indirect(const argument *a, const venue *on) {
    return dagblas_caxpby_indirect(on->ctx, a[0].size, a[1].address, a[2].address, a[3].address,
        a[3].step, a[4].address, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_zaxpby_indirect(const argument *a, const venue *on) {
    return dagblas_zaxpby_indirect(on->ctx, a[0].size, a[1].address, a[2].address, a[3].address,
        a[3].step, a[4].address, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_hscal_indirect(const argument *a, const venue *on) {
    return dagblas_hscal_indirect(on->ctx, a[0].size, a[1].as_float, a[2].address, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_sscal_indirect(const argument *a, const venue *on) {
    return dagblas_sscal_indirect(on->ctx, a[0].size, a[1].as_float, a[2].address, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_dscal_indirect(const argument *a, const venue *on) {
    return dagblas_dscal_indirect(on->ctx, a[0].size, a[1].as_double, a[2].address, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_cscal_indirect(const argument *a, const venue *on) {
    return dagblas_cscal_indirect(on->ctx, a[0].size, a[1].address, a[2].address, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_zscal_indirect(const argument *a, const venue *on) {
    return dagblas_zscal_indirect(on->ctx, a[0].size, a[1].address, a[2].address, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_csscal_indirect(const argument *a, const venue *on) {
    return dagblas_csscal_indirect(on->ctx, a[0].size, a[1].as_float, a[2].address, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_zdscal_indirect(const argument *a, const venue *on) {
    return dagblas_zdscal_indirect(on->ctx, a[0].size, a[1].as_double, a[2].address, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_hscalar_add(const argument *a, const venue *on) {
    return dagblas_hscalar_add(on->ctx, a[0].as_float, a[1].address, a[2].as_float, a[3].address,
        a[4].address, on->request); }
static dagblas_status call_sscalar_add(const argument *a, const venue *on) {
    return dagblas_sscalar_add(on->ctx, a[0].as_float, a[1].address, a[2].as_float, a[3].address,
        a[4].address, on->request); }
static dagblas_status call_dscalar_add(const argument *a, const venue *on) {
    return dagblas_dscalar_add(on->ctx, a[0].as_double, a[1].address, a[2].as_double, a[3].address,
        a[4].address, on->request); }
static dagblas_status call_cscalar_add(const argument *a, const venue *on) {
    return dagblas_cscalar_add(on->ctx, a[0].address, a[1].address, a[2].address, a[3].address,
        a[4].address, on->request); }
static dagblas_status call_zscalar_add(const argument *a, const venue *on) {
    return dagblas_zscalar_add(on->ctx, a[0].address, a[1].address, a[2].address, a[3].address,
        a[4].address, on->request); }
static dagblas_status call_hscalar_mul(const argument *a, const venue *on) {
    return dagblas_hscalar_mul(on->ctx, a[0].as_float, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_sscalar_mul(const argument *a, const venue *on) {
    return dagblas_sscalar_mul(on->ctx, a[0].as_float, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_dscalar_mul(const argument *a, const venue *on) {
    return dagblas_dscalar_mul(on->ctx, a[0].as_double, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_cscalar_mul(const argument *a, const venue *on) {
    return dagblas_cscalar_mul(on->ctx, a[0].address, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_zscalar_mul(const argument *a, const venue *on) {
    return dagblas_zscalar_mul(on->ctx, a[0].address, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_hscalar_div(const argument *a, const venue *on) {
    return dagblas_hscalar_div(on->ctx, a[0].as_float, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_sscalar_div(const argument *a, const venue *on) {
    return dagblas_sscalar_div(on->ctx, a[0].as_float, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_dscalar_div(const argument *a, const venue *on) {
    return dagblas_dscalar_div(on->ctx, a[0].as_double, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_cscalar_div(const argument *a, const venue *on) {
    return dagblas_cscalar_div(on->ctx, a[0].address, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_zscalar_div(const argument *a, const venue *on) {
    return dagblas_zscalar_div(on->ctx, a[0].address, a[1].address, a[2].address, a[3].address,
        on->request); }
static dagblas_status call_hscalar_sqrt(const argument *a, const venue *on) {
    return dagblas_hscalar_sqrt(on->ctx, a[0].address, a[1].address, on->request); }
static dagblas_status call_sscalar_sqrt(const argument *a, const venue *on) {
    return dagblas_sscalar_sqrt(on->ctx, a[0].address, a[1].address, on->request); }
static dagblas_status call_dscalar_sqrt(const argument *a, const venue *on) {
    return dagblas_dscalar_sqrt(on->ctx, a[0].address, a[1].address, on->request); }
static dagblas_status call_hgemv(const argument *a, const venue *on) {
    return dagblas_hgemv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].address, a[5].step, a[6].address, a[6].step, a[7].as_float, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_sgemv(const argument *a, const venue *on) {
    return dagblas_sgemv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].address, a[5].step, a[6].address, a[6].step, a[7].as_float, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_dgemv(const argument *a, const venue *on) {
    return dagblas_dgemv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_double,
        a[5].address, a[5].step, a[6].address, a[6].step, a[7].as_double, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_cgemv(const argument *a, const venue *on) {
    return dagblas_cgemv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].address, a[5].step, a[6].address, a[6].step, a[7].address, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_zgemv(const argument *a, const venue *on) {
    return dagblas_zgemv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].address, a[5].step, a[6].address, a[6].step, a[7].address, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_hgbmv(const argument *a, const venue *on) {
    return dagblas_hgbmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].as_float, a[7].address, a[7].step, a[8].address, a[8].step, a[9].as_float,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_sgbmv(const argument *a, const venue *on) {
    return dagblas_sgbmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].as_float, a[7].address, a[7].step, a[8].address, a[8].step, a[9].as_float,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_dgbmv(const argument *a, const venue *on) {
    return dagblas_dgbmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].as_double, a[7].address, a[7].step, a[8].address, a[8].step, a[9].as_double,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_cgbmv(const argument *a, const venue *on) {
    return dagblas_cgbmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].address, a[7].step, a[8].address, a[8].step, a[9].address,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_zgbmv(const argument *a, const venue *on) {
    return dagblas_zgbmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].address, a[7].step, a[8].address, a[8].step, a[9].address,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_hsymv(const argument *a, const venue *on) {
    return dagblas_hsymv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].as_float, a[7].address, a[7].step, on->request); }
static dagblas_status call_ssymv(const argument *a, const venue *on) {
    return dagblas_ssymv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].as_float, a[7].address, a[7].step, on->request); }
static dagblas_status call_dsymv(const argument *a, const venue *on) {
    return dagblas_dsymv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].as_double, a[7].address, a[7].step, on->request); }
static dagblas_status call_hsbmv(const argument *a, const venue *on) {
    return dagblas_hsbmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].address, a[5].step, a[6].address, a[6].step, a[7].as_float, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_ssbmv(const argument *a, const venue *on) {
    return dagblas_ssbmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].address, a[5].step, a[6].address, a[6].step, a[7].as_float, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_dsbmv(const argument *a, const venue *on) {
    return dagblas_dsbmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_double,
        a[5].address, a[5].step, a[6].address, a[6].step, a[7].as_double, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_hspmv(const argument *a, const venue *on) {
    return dagblas_hspmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[5].address, a[5].step, a[6].as_float, a[7].address, a[7].step, on->request); }
static dagblas_status call_sspmv(const argument *a, const venue *on) {
    return dagblas_sspmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[5].address, a[5].step, a[6].as_float, a[7].address, a[7].step, on->request); }
static dagblas_status call_dspmv(const argument *a, const venue *on) {
    return dagblas_dspmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].address,
        a[5].address, a[5].step, a[6].as_double, a[7].address, a[7].step, on->request); }
static dagblas_status call_chemv(const argument *a, const venue *on) {
    return dagblas_chemv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[7].address, a[7].step, on->request); }
static dagblas_status call_zhemv(const argument *a, const venue *on) {
    return dagblas_zhemv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[7].address, a[7].step, on->request); }
static dagblas_status call_chbmv(const argument *a, const venue *on) {
    return dagblas_chbmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].address, a[5].step, a[6].address, a[6].step, a[7].address, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_zhbmv(const argument *a, const venue *on) {
    return dagblas_zhbmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].address, a[5].step, a[6].address, a[6].step, a[7].address, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_chpmv(const argument *a, const venue *on) {
    return dagblas_chpmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[4].address,
        a[5].address, a[5].step, a[6].address, a[7].address, a[7].step, on->request); }
static dagblas_status call_zhpmv(const argument *a, const venue *on) {
    return dagblas_zhpmv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[4].address,
        a[5].address, a[5].step, a[6].address, a[7].address, a[7].step, on->request); }
static dagblas_status call_htrmv(const argument *a, const venue *on) {
    return dagblas_htrmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_strmv(const argument *a, const venue *on) {
    return dagblas_strmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_dtrmv(const argument *a, const venue *on) {
    return dagblas_dtrmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_ctrmv(const argument *a, const venue *on) {
    return dagblas_ctrmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_ztrmv(const argument *a, const venue *on) {
    return dagblas_ztrmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_htbmv(const argument *a, const venue *on) {
    return dagblas_htbmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[6].step, a[7].address, a[7].step, on->request); }
static dagblas_status call_stbmv(const argument *a, const venue *on) {
    return dagblas_stbmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[6].step, a[7].address, a[7].step, on->request); }
static dagblas_status call_dtbmv(const argument *a, const venue *on) {
    return dagblas_dtbmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[6].step, a[7].address, a[7].step, on->request); }
static dagblas_status call_ctbmv(const argument *a, const venue *on) {
    return dagblas_ctbmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[6].step, a[7].address, a[7].step, on->request); }
static dagblas_status call_ztbmv(const argument *a, const venue *on) {
    return dagblas_ztbmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[6].step, a[7].address, a[7].step, on->request); }
static dagblas_status call_htpmv(const argument *a, const venue *on) {
    return dagblas_htpmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_stpmv(const argument *a, const venue *on) {
    return dagblas_stpmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_dtpmv(const argument *a, const venue *on) {
    return dagblas_dtpmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_ctpmv(const argument *a, const venue *on) {
    return dagblas_ctpmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_ztpmv(const argument *a, const venue *on) {
    return dagblas_ztpmv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_htrsv(const argument *a, const venue *on) {
    return dagblas_htrsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_strsv(const argument *a, const venue *on) {
    return dagblas_strsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_dtrsv(const argument *a, const venue *on) {
    return dagblas_dtrsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_ctrsv(const argument *a, const venue *on) {
    return dagblas_ctrsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_ztrsv(const argument *a, const venue *on) {
    return dagblas_ztrsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_htbsv(const argument *a, const venue *on) {
    return dagblas_htbsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[6].step, a[7].address, a[7].step, on->request); }
static dagblas_status call_stbsv(const argument *a, const venue *on) {
    return dagblas_stbsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[6].step, a[7].address, a[7].step, on->request); }
static dagblas_status call_dtbsv(const argument *a, const venue *on) {
    return dagblas_dtbsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[6].step, a[7].address, a[7].step, on->request); }
static dagblas_status call_ctbsv(const argument *a, const venue *on) {
    return dagblas_ctbsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[6].step, a[7].address, a[7].step, on->request); }
static dagblas_status call_ztbsv(const argument *a, const venue *on) {
    return dagblas_ztbsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[6].step, a[7].address, a[7].step, on->request); }
static dagblas_status call_htpsv(const argument *a, const venue *on) {
    return dagblas_htpsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_stpsv(const argument *a, const venue *on) {
    return dagblas_stpsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_dtpsv(const argument *a, const venue *on) {
    return dagblas_dtpsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_ctpsv(const argument *a, const venue *on) {
    return dagblas_ctpsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_ztpsv(const argument *a, const venue *on) {
    return dagblas_ztpsv(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_hger(const argument *a, const venue *on) {
    return dagblas_hger(on->ctx, a[0].option, a[1].size, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_sger(const argument *a, const venue *on) {
    return dagblas_sger(on->ctx, a[0].option, a[1].size, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_dger(const argument *a, const venue *on) {
    return dagblas_dger(on->ctx, a[0].option, a[1].size, a[2].size, a[3].as_double, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_cgeru(const argument *a, const venue *on) {
    return dagblas_cgeru(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_zgeru(const argument *a, const venue *on) {
    return dagblas_zgeru(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_cgerc(const argument *a, const venue *on) {
    return dagblas_cgerc(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_zgerc(const argument *a, const venue *on) {
    return dagblas_zgerc(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_hsyr(const argument *a, const venue *on) {
    return dagblas_hsyr(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_ssyr(const argument *a, const venue *on) {
    return dagblas_ssyr(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_dsyr(const argument *a, const venue *on) {
    return dagblas_dsyr(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].address,
        a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_hspr(const argument *a, const venue *on) {
    return dagblas_hspr(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_sspr(const argument *a, const venue *on) {
    return dagblas_sspr(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_dspr(const argument *a, const venue *on) {
    return dagblas_dspr(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_cher(const argument *a, const venue *on) {
    return dagblas_cher(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_zher(const argument *a, const venue *on) {
    return dagblas_zher(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].address,
        a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_chpr(const argument *a, const venue *on) {
    return dagblas_chpr(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_zhpr(const argument *a, const venue *on) {
    return dagblas_zhpr(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_hsyr2(const argument *a, const venue *on) {
    return dagblas_hsyr2(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_ssyr2(const argument *a, const venue *on) {
    return dagblas_ssyr2(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_dsyr2(const argument *a, const venue *on) {
    return dagblas_dsyr2(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_hspr2(const argument *a, const venue *on) {
    return dagblas_hspr2(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_sspr2(const argument *a, const venue *on) {
    return dagblas_sspr2(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_dspr2(const argument *a, const venue *on) {
    return dagblas_dspr2(on->ctx, a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_cher2(const argument *a, const venue *on) {
    return dagblas_cher2(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_zher2(const argument *a, const venue *on) {
    return dagblas_zher2(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_chpr2(const argument *a, const venue *on) {
    return dagblas_chpr2(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_zhpr2(const argument *a, const venue *on) {
    return dagblas_zhpr2(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_hgemm(const argument *a, const venue *on) {
    return dagblas_hgemm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].as_float, a[7].address, a[7].step, a[8].address, a[8].step, a[9].as_float,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_sgemm(const argument *a, const venue *on) {
    return dagblas_sgemm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].as_float, a[7].address, a[7].step, a[8].address, a[8].step, a[9].as_float,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_dgemm(const argument *a, const venue *on) {
    return dagblas_dgemm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].as_double, a[7].address, a[7].step, a[8].address, a[8].step, a[9].as_double,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_cgemm(const argument *a, const venue *on) {
    return dagblas_cgemm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].address, a[7].step, a[8].address, a[8].step, a[9].address,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_zgemm(const argument *a, const venue *on) {
    return dagblas_zgemm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].address, a[7].step, a[8].address, a[8].step, a[9].address,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_hgemmt(const argument *a, const venue *on) {
    return dagblas_hgemmt(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].as_float, a[7].address, a[7].step, a[8].address, a[8].step, a[9].as_float,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_sgemmt(const argument *a, const venue *on) {
    return dagblas_sgemmt(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].as_float, a[7].address, a[7].step, a[8].address, a[8].step, a[9].as_float,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_dgemmt(const argument *a, const venue *on) {
    return dagblas_dgemmt(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].as_double, a[7].address, a[7].step, a[8].address, a[8].step, a[9].as_double,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_cgemmt(const argument *a, const venue *on) {
    return dagblas_cgemmt(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[7].address, a[7].step, a[8].address, a[8].step, a[9].address,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_zgemmt(const argument *a, const venue *on) {
    return dagblas_zgemmt(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[7].address, a[7].step, a[8].address, a[8].step, a[9].address,
        a[10].address, a[10].step, on->request); }
static dagblas_status call_hsymm(const argument *a, const venue *on) {
    return dagblas_hsymm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].address, a[6].step, a[7].address, a[7].step, a[8].as_float,
        a[9].address, a[9].step, on->request); }
static dagblas_status call_ssymm(const argument *a, const venue *on) {
    return dagblas_ssymm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].address, a[6].step, a[7].address, a[7].step, a[8].as_float,
        a[9].address, a[9].step, on->request); }
static dagblas_status call_dsymm(const argument *a, const venue *on) {
    return dagblas_dsymm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_double, a[6].address, a[6].step, a[7].address, a[7].step, a[8].as_double,
        a[9].address, a[9].step, on->request); }
static dagblas_status call_csymm(const argument *a, const venue *on) {
    return dagblas_csymm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].address, a[6].step, a[7].address, a[7].step, a[8].address, a[9].address,
        a[9].step, on->request); }
static dagblas_status call_zsymm(const argument *a, const venue *on) {
    return dagblas_zsymm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].address, a[6].step, a[7].address, a[7].step, a[8].address, a[9].address,
        a[9].step, on->request); }
static dagblas_status call_chemm(const argument *a, const venue *on) {
    return dagblas_chemm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].address, a[6].step, a[7].address, a[7].step, a[8].address, a[9].address,
        a[9].step, on->request); }
static dagblas_status call_zhemm(const argument *a, const venue *on) {
    return dagblas_zhemm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].address, a[6].step, a[7].address, a[7].step, a[8].address, a[9].address,
        a[9].step, on->request); }
static dagblas_status call_hsyrk(const argument *a, const venue *on) {
    return dagblas_hsyrk(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].address, a[6].step, a[7].as_float, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_ssyrk(const argument *a, const venue *on) {
    return dagblas_ssyrk(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].address, a[6].step, a[7].as_float, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_dsyrk(const argument *a, const venue *on) {
    return dagblas_dsyrk(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_double, a[6].address, a[6].step, a[7].as_double, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_csyrk(const argument *a, const venue *on) {
    return dagblas_csyrk(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].address, a[6].step, a[7].address, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_zsyrk(const argument *a, const venue *on) {
    return dagblas_zsyrk(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].address, a[6].step, a[7].address, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_cherk(const argument *a, const venue *on) {
    return dagblas_cherk(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].address, a[6].step, a[7].as_float, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_zherk(const argument *a, const venue *on) {
    return dagblas_zherk(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_double, a[6].address, a[6].step, a[7].as_double, a[8].address, a[8].step,
        on->request); }
static dagblas_status call_hsyr2k(const argument *a, const venue *on) {
    return dagblas_hsyr2k(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].address, a[6].step, a[7].address, a[7].step, a[8].as_float,
        a[9].address, a[9].step, on->request); }
static dagblas_status call_ssyr2k(const argument *a, const venue *on) {
    return dagblas_ssyr2k(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].address, a[6].step, a[7].address, a[7].step, a[8].as_float,
        a[9].address, a[9].step, on->request); }
static dagblas_status call_dsyr2k(const argument *a, const venue *on) {
    return dagblas_dsyr2k(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_double, a[6].address, a[6].step, a[7].address, a[7].step, a[8].as_double,
        a[9].address, a[9].step, on->request); }
static dagblas_status call_csyr2k(const argument *a, const venue *on) {
    return dagblas_csyr2k(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].address, a[6].step, a[7].address, a[7].step, a[8].address, a[9].address,
        a[9].step, on->request); }
static dagblas_status call_zsyr2k(const argument *a, const venue *on) {
    return dagblas_zsyr2k(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].address, a[6].step, a[7].address, a[7].step, a[8].address, a[9].address,
        a[9].step, on->request); }
static dagblas_status call_cher2k(const argument *a, const venue *on) {
    return dagblas_cher2k(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].address, a[6].step, a[7].address, a[7].step, a[8].as_float, a[9].address,
        a[9].step, on->request); }
static dagblas_status call_zher2k(const argument *a, const venue *on) {
    return dagblas_zher2k(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].address, a[6].step, a[7].address, a[7].step, a[8].as_double,
        a[9].address, a[9].step, on->request); }
static dagblas_status call_htrmm(const argument *a, const venue *on) {
    return dagblas_htrmm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].as_float, a[8].address, a[8].step, a[9].address, a[9].step,
        on->request); }
static dagblas_status call_strmm(const argument *a, const venue *on) {
    return dagblas_strmm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].as_float, a[8].address, a[8].step, a[9].address, a[9].step,
        on->request); }
static dagblas_status call_dtrmm(const argument *a, const venue *on) {
    return dagblas_dtrmm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].as_double, a[8].address, a[8].step, a[9].address, a[9].step,
        on->request); }
static dagblas_status call_ctrmm(const argument *a, const venue *on) {
    return dagblas_ctrmm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].address, a[8].step, a[9].address, a[9].step,
        on->request); }
static dagblas_status call_ztrmm(const argument *a, const venue *on) {
    return dagblas_ztrmm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].address, a[8].step, a[9].address, a[9].step,
        on->request); }
static dagblas_status call_htrsm(const argument *a, const venue *on) {
    return dagblas_htrsm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].as_float, a[8].address, a[8].step, a[9].address, a[9].step,
        on->request); }
static dagblas_status call_strsm(const argument *a, const venue *on) {
    return dagblas_strsm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].as_float, a[8].address, a[8].step, a[9].address, a[9].step,
        on->request); }
static dagblas_status call_dtrsm(const argument *a, const venue *on) {
    return dagblas_dtrsm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].as_double, a[8].address, a[8].step, a[9].address, a[9].step,
        on->request); }
static dagblas_status call_ctrsm(const argument *a, const venue *on) {
    return dagblas_ctrsm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].address, a[8].step, a[9].address, a[9].step,
        on->request); }
static dagblas_status call_ztrsm(const argument *a, const venue *on) {
    return dagblas_ztrsm(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].address, a[8].step, a[9].address, a[9].step,
        on->request); }
static dagblas_status call_homatcopy(const argument *a, const venue *on) {
    return dagblas_homatcopy(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_somatcopy(const argument *a, const venue *on) {
    return dagblas_somatcopy(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_domatcopy(const argument *a, const venue *on) {
    return dagblas_domatcopy(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].as_double, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_comatcopy(const argument *a, const venue *on) {
    return dagblas_comatcopy(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_zomatcopy(const argument *a, const venue *on) {
    return dagblas_zomatcopy(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_hcopy_matrix(const argument *a, const venue *on) {
    return dagblas_hcopy_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_scopy_matrix(const argument *a, const venue *on) {
    return dagblas_scopy_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_dcopy_matrix(const argument *a, const venue *on) {
    return dagblas_dcopy_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_ccopy_matrix(const argument *a, const venue *on) {
    return dagblas_ccopy_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_zcopy_matrix(const argument *a, const venue *on) {
    return dagblas_zcopy_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_hfill(const argument *a, const venue *on) {
    return dagblas_hfill(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step, on->request); }
static dagblas_status call_sfill(const argument *a, const venue *on) {
    return dagblas_sfill(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step, on->request); }
static dagblas_status call_dfill(const argument *a, const venue *on) {
    return dagblas_dfill(on->ctx, a[0].size, a[1].as_double, a[2].address, a[2].step,
        on->request); }
static dagblas_status call_cfill(const argument *a, const venue *on) {
    return dagblas_cfill(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step, on->request); }
static dagblas_status call_zfill(const argument *a, const venue *on) {
    return dagblas_zfill(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step, on->request); }
static dagblas_status call_hfill_matrix(const argument *a, const venue *on) {
    return dagblas_hfill_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].as_float,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_sfill_matrix(const argument *a, const venue *on) {
    return dagblas_sfill_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].as_float,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_dfill_matrix(const argument *a, const venue *on) {
    return dagblas_dfill_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].as_double,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_cfill_matrix(const argument *a, const venue *on) {
    return dagblas_cfill_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_zfill_matrix(const argument *a, const venue *on) {
    return dagblas_zfill_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_hgeam(const argument *a, const venue *on) {
    return dagblas_hgeam(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].address, a[6].step, a[7].as_float, a[8].address, a[8].step,
        a[9].address, a[9].step, on->request); }
static dagblas_status call_sgeam(const argument *a, const venue *on) {
    return dagblas_sgeam(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].address, a[6].step, a[7].as_float, a[8].address, a[8].step,
        a[9].address, a[9].step, on->request); }
static dagblas_status call_dgeam(const argument *a, const venue *on) {
    return dagblas_dgeam(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_double, a[6].address, a[6].step, a[7].as_double, a[8].address, a[8].step,
        a[9].address, a[9].step, on->request); }
static dagblas_status call_cgeam(const argument *a, const venue *on) {
    return dagblas_cgeam(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].address, a[6].step, a[7].address, a[8].address, a[8].step, a[9].address,
        a[9].step, on->request); }
static dagblas_status call_zgeam(const argument *a, const venue *on) {
    return dagblas_zgeam(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].address, a[6].step, a[7].address, a[8].address, a[8].step, a[9].address,
        a[9].step, on->request); }
static dagblas_status call_hdgmm(const argument *a, const venue *on) {
    return dagblas_hdgmm(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_sdgmm(const argument *a, const venue *on) {
    return dagblas_sdgmm(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_ddgmm(const argument *a, const venue *on) {
    return dagblas_ddgmm(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_cdgmm(const argument *a, const venue *on) {
    return dagblas_cdgmm(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_zdgmm(const argument *a, const venue *on) {
    return dagblas_zdgmm(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_hdgsm(const argument *a, const venue *on) {
    return dagblas_hdgsm(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_sdgsm(const argument *a, const venue *on) {
    return dagblas_sdgsm(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_ddgsm(const argument *a, const venue *on) {
    return dagblas_ddgsm(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_cdgsm(const argument *a, const venue *on) {
    return dagblas_cdgsm(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_zdgsm(const argument *a, const venue *on) {
    return dagblas_zdgsm(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, a[6].step, on->request); }
static dagblas_status call_hlaset(const argument *a, const venue *on) {
    return dagblas_hlaset(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].as_float, a[6].address, a[6].step, on->request); }
static dagblas_status call_slaset(const argument *a, const venue *on) {
    return dagblas_slaset(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].as_float, a[6].address, a[6].step, on->request); }
static dagblas_status call_dlaset(const argument *a, const venue *on) {
    return dagblas_dlaset(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_double,
        a[5].as_double, a[6].address, a[6].step, on->request); }
static dagblas_status call_claset(const argument *a, const venue *on) {
    return dagblas_claset(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_zlaset(const argument *a, const venue *on) {
    return dagblas_zlaset(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_hfill_diagonal(const argument *a, const venue *on) {
    return dagblas_hfill_diagonal(on->ctx, a[0].option, a[1].size, a[2].size, a[3].as_float,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_sfill_diagonal(const argument *a, const venue *on) {
    return dagblas_sfill_diagonal(on->ctx, a[0].option, a[1].size, a[2].size, a[3].as_float,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_dfill_diagonal(const argument *a, const venue *on) {
    return dagblas_dfill_diagonal(on->ctx, a[0].option, a[1].size, a[2].size, a[3].as_double,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_cfill_diagonal(const argument *a, const venue *on) {
    return dagblas_cfill_diagonal(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_zfill_diagonal(const argument *a, const venue *on) {
    return dagblas_zfill_diagonal(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_hshift_diagonal(const argument *a, const venue *on) {
    return dagblas_hshift_diagonal(on->ctx, a[0].option, a[1].size, a[2].size, a[3].as_float,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_sshift_diagonal(const argument *a, const venue *on) {
    return dagblas_sshift_diagonal(on->ctx, a[0].option, a[1].size, a[2].size, a[3].as_float,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_dshift_diagonal(const argument *a, const venue *on) {
    return dagblas_dshift_diagonal(on->ctx, a[0].option, a[1].size, a[2].size, a[3].as_double,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_cshift_diagonal(const argument *a, const venue *on) {
    return dagblas_cshift_diagonal(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_zshift_diagonal(const argument *a, const venue *on) {
    return dagblas_zshift_diagonal(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_hlange(const argument *a, const venue *on) {
    return dagblas_hlange(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_slange(const argument *a, const venue *on) {
    return dagblas_slange(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_dlange(const argument *a, const venue *on) {
    return dagblas_dlange(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_clange(const argument *a, const venue *on) {
    return dagblas_clange(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_zlange(const argument *a, const venue *on) {
    return dagblas_zlange(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_hnrm2_cols(const argument *a, const venue *on) {
    return dagblas_hnrm2_cols(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_snrm2_cols(const argument *a, const venue *on) {
    return dagblas_snrm2_cols(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_dnrm2_cols(const argument *a, const venue *on) {
    return dagblas_dnrm2_cols(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_scnrm2_cols(const argument *a, const venue *on) {
    return dagblas_scnrm2_cols(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_dznrm2_cols(const argument *a, const venue *on) {
    return dagblas_dznrm2_cols(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_hdot_matrix(const argument *a, const venue *on) {
    return dagblas_hdot_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, a[5].address, on->request); }
static dagblas_status call_sdot_matrix(const argument *a, const venue *on) {
    return dagblas_sdot_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, a[5].address, on->request); }
static dagblas_status call_ddot_matrix(const argument *a, const venue *on) {
    return dagblas_ddot_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, a[5].address, on->request); }
static dagblas_status call_cdotu_matrix(const argument *a, const venue *on) {
    return dagblas_cdotu_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, a[5].address, on->request); }
static dagblas_status call_zdotu_matrix(const argument *a, const venue *on) {
    return dagblas_zdotu_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, a[5].address, on->request); }
static dagblas_status call_cdotc_matrix(const argument *a, const venue *on) {
    return dagblas_cdotc_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, a[5].address, on->request); }
static dagblas_status call_zdotc_matrix(const argument *a, const venue *on) {
    return dagblas_zdotc_matrix(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, a[5].address, on->request); }
static dagblas_status call_slag2h(const argument *a, const venue *on) {
    return dagblas_slag2h(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_dlag2h(const argument *a, const venue *on) {
    return dagblas_dlag2h(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_hlag2s(const argument *a, const venue *on) {
    return dagblas_hlag2s(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_dlag2s(const argument *a, const venue *on) {
    return dagblas_dlag2s(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_hlag2d(const argument *a, const venue *on) {
    return dagblas_hlag2d(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_slag2d(const argument *a, const venue *on) {
    return dagblas_slag2d(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_zlag2c(const argument *a, const venue *on) {
    return dagblas_zlag2c(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_clag2z(const argument *a, const venue *on) {
    return dagblas_clag2z(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[4].step, on->request); }
static dagblas_status call_hhad(const argument *a, const venue *on) {
    return dagblas_hhad(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step, a[3].address,
        a[3].step, a[4].as_float, a[5].address, a[5].step, on->request); }
static dagblas_status call_shad(const argument *a, const venue *on) {
    return dagblas_shad(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step, a[3].address,
        a[3].step, a[4].as_float, a[5].address, a[5].step, on->request); }
static dagblas_status call_dhad(const argument *a, const venue *on) {
    return dagblas_dhad(on->ctx, a[0].size, a[1].as_double, a[2].address, a[2].step, a[3].address,
        a[3].step, a[4].as_double, a[5].address, a[5].step, on->request); }
static dagblas_status call_chad(const argument *a, const venue *on) {
    return dagblas_chad(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step, a[3].address,
        a[3].step, a[4].address, a[5].address, a[5].step, on->request); }
static dagblas_status call_zhad(const argument *a, const venue *on) {
    return dagblas_zhad(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step, a[3].address,
        a[3].step, a[4].address, a[5].address, a[5].step, on->request); }
static dagblas_status call_hlaswp(const argument *a, const venue *on) {
    return dagblas_hlaswp(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].size, a[5].size, a[6].address, a[6].step, on->request); }
static dagblas_status call_slaswp(const argument *a, const venue *on) {
    return dagblas_slaswp(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].size, a[5].size, a[6].address, a[6].step, on->request); }
static dagblas_status call_dlaswp(const argument *a, const venue *on) {
    return dagblas_dlaswp(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].size, a[5].size, a[6].address, a[6].step, on->request); }
static dagblas_status call_claswp(const argument *a, const venue *on) {
    return dagblas_claswp(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].size, a[5].size, a[6].address, a[6].step, on->request); }
static dagblas_status call_zlaswp(const argument *a, const venue *on) {
    return dagblas_zlaswp(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].size, a[5].size, a[6].address, a[6].step, on->request); }
static dagblas_status call_him2col(const argument *a, const venue *on) {
    return dagblas_him2col(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size,
        a[12].address, a[13].address, on->request); }
static dagblas_status call_sim2col(const argument *a, const venue *on) {
    return dagblas_sim2col(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size,
        a[12].address, a[13].address, on->request); }
static dagblas_status call_dim2col(const argument *a, const venue *on) {
    return dagblas_dim2col(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size,
        a[12].address, a[13].address, on->request); }
static dagblas_status call_cim2col(const argument *a, const venue *on) {
    return dagblas_cim2col(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size,
        a[12].address, a[13].address, on->request); }
static dagblas_status call_zim2col(const argument *a, const venue *on) {
    return dagblas_zim2col(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size,
        a[12].address, a[13].address, on->request); }
static dagblas_status call_hcol2im(const argument *a, const venue *on) {
    return dagblas_hcol2im(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size,
        a[12].address, a[13].address, on->request); }
static dagblas_status call_scol2im(const argument *a, const venue *on) {
    return dagblas_scol2im(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size,
        a[12].address, a[13].address, on->request); }
static dagblas_status call_dcol2im(const argument *a, const venue *on) {
    return dagblas_dcol2im(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size,
        a[12].address, a[13].address, on->request); }
static dagblas_status call_ccol2im(const argument *a, const venue *on) {
    return dagblas_ccol2im(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size,
        a[12].address, a[13].address, on->request); }
static dagblas_status call_zcol2im(const argument *a, const venue *on) {
    return dagblas_zcol2im(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size,
        a[12].address, a[13].address, on->request); }
static dagblas_status call_hconvgemm(const argument *a, const venue *on) {
    return dagblas_hconvgemm(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].size,
        a[13].size, a[14].address, a[15].address, a[16].address, on->request); }
static dagblas_status call_sconvgemm(const argument *a, const venue *on) {
    return dagblas_sconvgemm(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].size,
        a[13].size, a[14].address, a[15].address, a[16].address, on->request); }
static dagblas_status call_dconvgemm(const argument *a, const venue *on) {
    return dagblas_dconvgemm(on->ctx, a[0].option, a[1].size, a[2].size, a[3].size, a[4].size,
        a[5].size, a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].size,
        a[13].size, a[14].address, a[15].address, a[16].address, on->request); }
static dagblas_status call_haxpy_batch(const argument *a, const venue *on) {
    return dagblas_haxpy_batch(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step,
        a[3].address, a[3].step, a[4].size, on->request); }
static dagblas_status call_saxpy_batch(const argument *a, const venue *on) {
    return dagblas_saxpy_batch(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step,
        a[3].address, a[3].step, a[4].size, on->request); }
static dagblas_status call_daxpy_batch(const argument *a, const venue *on) {
    return dagblas_daxpy_batch(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step,
        a[3].address, a[3].step, a[4].size, on->request); }
static dagblas_status call_caxpy_batch(const argument *a, const venue *on) {
    return dagblas_caxpy_batch(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step,
        a[3].address, a[3].step, a[4].size, on->request); }
static dagblas_status call_zaxpy_batch(const argument *a, const venue *on) {
    return dagblas_zaxpy_batch(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step,
        a[3].address, a[3].step, a[4].size, on->request); }
static dagblas_status call_haxpy_batch_strided(const argument *a, const venue *on) {
    return dagblas_haxpy_batch_strided(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step,
        a[2].stride, a[3].address, a[3].step, a[3].stride, a[4].size, on->request); }
static dagblas_status call_saxpy_batch_strided(const argument *a, const venue *on) {
    return dagblas_saxpy_batch_strided(on->ctx, a[0].size, a[1].as_float, a[2].address, a[2].step,
        a[2].stride, a[3].address, a[3].step, a[3].stride, a[4].size, on->request); }
static dagblas_status call_daxpy_batch_strided(const argument *a, const venue *on) {
    return dagblas_daxpy_batch_strided(on->ctx, a[0].size, a[1].as_double, a[2].address, a[2].step,
        a[2].stride, a[3].address, a[3].step, a[3].stride, a[4].size, on->request); }
static dagblas_status call_caxpy_batch_strided(const argument *a, const venue *on) {
    return dagblas_caxpy_batch_strided(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step,
        a[2].stride, a[3].address, a[3].step, a[3].stride, a[4].size, on->request); }
static dagblas_status call_zaxpy_batch_strided(const argument *a, const venue *on) {
    return dagblas_zaxpy_batch_strided(on->ctx, a[0].size, a[1].address, a[2].address, a[2].step,
        a[2].stride, a[3].address, a[3].step, a[3].stride, a[4].size, on->request); }
static dagblas_status call_hgemv_batch(const argument *a, const venue *on) {
    return dagblas_hgemv_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[5].address, a[5].step, a[6].address, a[6].step, a[7].address, a[8].address,
        a[8].step, a[9].size, on->request); }
static dagblas_status call_sgemv_batch(const argument *a, const venue *on) {
    return dagblas_sgemv_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[5].address, a[5].step, a[6].address, a[6].step, a[7].address, a[8].address,
        a[8].step, a[9].size, on->request); }
static dagblas_status call_dgemv_batch(const argument *a, const venue *on) {
    return dagblas_dgemv_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[5].address, a[5].step, a[6].address, a[6].step, a[7].address, a[8].address,
        a[8].step, a[9].size, on->request); }
static dagblas_status call_cgemv_batch(const argument *a, const venue *on) {
    return dagblas_cgemv_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[5].address, a[5].step, a[6].address, a[6].step, a[7].address, a[8].address,
        a[8].step, a[9].size, on->request); }
static dagblas_status call_zgemv_batch(const argument *a, const venue *on) {
    return dagblas_zgemv_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[5].address, a[5].step, a[6].address, a[6].step, a[7].address, a[8].address,
        a[8].step, a[9].size, on->request); }
static dagblas_status call_hgemv_batch_strided(const argument *a, const venue *on) {
    return dagblas_hgemv_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].as_float, a[5].address, a[5].step, a[5].stride, a[6].address, a[6].step, a[6].stride,
        a[7].as_float, a[8].address, a[8].step, a[8].stride, a[9].size, on->request); }
static dagblas_status call_sgemv_batch_strided(const argument *a, const venue *on) {
    return dagblas_sgemv_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].as_float, a[5].address, a[5].step, a[5].stride, a[6].address, a[6].step, a[6].stride,
        a[7].as_float, a[8].address, a[8].step, a[8].stride, a[9].size, on->request); }
static dagblas_status call_dgemv_batch_strided(const argument *a, const venue *on) {
    return dagblas_dgemv_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].as_double, a[5].address, a[5].step, a[5].stride, a[6].address, a[6].step, a[6].stride,
        a[7].as_double, a[8].address, a[8].step, a[8].stride, a[9].size, on->request); }
static dagblas_status call_cgemv_batch_strided(const argument *a, const venue *on) {
    return dagblas_cgemv_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[5].address, a[5].step, a[5].stride, a[6].address, a[6].step, a[6].stride,
        a[7].address, a[8].address, a[8].step, a[8].stride, a[9].size, on->request); }
static dagblas_status call_zgemv_batch_strided(const argument *a, const venue *on) {
    return dagblas_zgemv_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[5].address, a[5].step, a[5].stride, a[6].address, a[6].step, a[6].stride,
        a[7].address, a[8].address, a[8].step, a[8].stride, a[9].size, on->request); }
static dagblas_status call_hgemm_batch(const argument *a, const venue *on) {
    return dagblas_hgemm_batch(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].address, a[7].step, a[8].address, a[8].step, a[9].address,
        a[10].address, a[10].step, a[11].size, on->request); }
static dagblas_status call_sgemm_batch(const argument *a, const venue *on) {
    return dagblas_sgemm_batch(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].address, a[7].step, a[8].address, a[8].step, a[9].address,
        a[10].address, a[10].step, a[11].size, on->request); }
static dagblas_status call_dgemm_batch(const argument *a, const venue *on) {
    return dagblas_dgemm_batch(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].address, a[7].step, a[8].address, a[8].step, a[9].address,
        a[10].address, a[10].step, a[11].size, on->request); }
static dagblas_status call_cgemm_batch(const argument *a, const venue *on) {
    return dagblas_cgemm_batch(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].address, a[7].step, a[8].address, a[8].step, a[9].address,
        a[10].address, a[10].step, a[11].size, on->request); }
static dagblas_status call_zgemm_batch(const argument *a, const venue *on) {
    return dagblas_zgemm_batch(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].address, a[7].step, a[8].address, a[8].step, a[9].address,
        a[10].address, a[10].step, a[11].size, on->request); }
static dagblas_status call_hgemm_batch_strided(const argument *a, const venue *on) {
    return dagblas_hgemm_batch_strided(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size,
        a[4].size, a[5].size, a[6].as_float, a[7].address, a[7].step, a[7].stride, a[8].address,
        a[8].step, a[8].stride, a[9].as_float, a[10].address, a[10].step, a[10].stride, a[11].size,
        on->request); }
static dagblas_status call_sgemm_batch_strided(const argument *a, const venue *on) {
    return dagblas_sgemm_batch_strided(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size,
        a[4].size, a[5].size, a[6].as_float, a[7].address, a[7].step, a[7].stride, a[8].address,
        a[8].step, a[8].stride, a[9].as_float, a[10].address, a[10].step, a[10].stride, a[11].size,
        on->request); }
static dagblas_status call_dgemm_batch_strided(const argument *a, const venue *on) {
    return dagblas_dgemm_batch_strided(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size,
        a[4].size, a[5].size, a[6].as_double, a[7].address, a[7].step, a[7].stride, a[8].address,
        a[8].step, a[8].stride, a[9].as_double, a[10].address, a[10].step, a[10].stride, a[11].size,
        on->request); }
static dagblas_status call_cgemm_batch_strided(const argument *a, const venue *on) {
    return dagblas_cgemm_batch_strided(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size,
        a[4].size, a[5].size, a[6].address, a[7].address, a[7].step, a[7].stride, a[8].address,
        a[8].step, a[8].stride, a[9].address, a[10].address, a[10].step, a[10].stride, a[11].size,
        on->request); }
static dagblas_status call_zgemm_batch_strided(const argument *a, const venue *on) {
    return dagblas_zgemm_batch_strided(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size,
        a[4].size, a[5].size, a[6].address, a[7].address, a[7].step, a[7].stride, a[8].address,
        a[8].step, a[8].stride, a[9].address, a[10].address, a[10].step, a[10].stride, a[11].size,
        on->request); }
static dagblas_status call_htrsm_batch(const argument *a, const venue *on) {
    return dagblas_htrsm_batch(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].address, a[8].address, a[8].step, a[9].address,
        a[9].step, a[10].size, on->request); }
static dagblas_status call_strsm_batch(const argument *a, const venue *on) {
    return dagblas_strsm_batch(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].address, a[8].address, a[8].step, a[9].address,
        a[9].step, a[10].size, on->request); }
static dagblas_status call_dtrsm_batch(const argument *a, const venue *on) {
    return dagblas_dtrsm_batch(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].address, a[8].address, a[8].step, a[9].address,
        a[9].step, a[10].size, on->request); }
static dagblas_status call_ctrsm_batch(const argument *a, const venue *on) {
    return dagblas_ctrsm_batch(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].address, a[8].address, a[8].step, a[9].address,
        a[9].step, a[10].size, on->request); }
static dagblas_status call_ztrsm_batch(const argument *a, const venue *on) {
    return dagblas_ztrsm_batch(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].address, a[8].address, a[8].step, a[9].address,
        a[9].step, a[10].size, on->request); }
static dagblas_status call_htrsm_batch_strided(const argument *a, const venue *on) {
    return dagblas_htrsm_batch_strided(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].as_float, a[8].address, a[8].step, a[8].stride,
        a[9].address, a[9].step, a[9].stride, a[10].size, on->request); }
static dagblas_status call_strsm_batch_strided(const argument *a, const venue *on) {
    return dagblas_strsm_batch_strided(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].as_float, a[8].address, a[8].step, a[8].stride,
        a[9].address, a[9].step, a[9].stride, a[10].size, on->request); }
static dagblas_status call_dtrsm_batch_strided(const argument *a, const venue *on) {
    return dagblas_dtrsm_batch_strided(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].as_double, a[8].address, a[8].step, a[8].stride,
        a[9].address, a[9].step, a[9].stride, a[10].size, on->request); }
static dagblas_status call_ctrsm_batch_strided(const argument *a, const venue *on) {
    return dagblas_ctrsm_batch_strided(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].address, a[8].address, a[8].step, a[8].stride,
        a[9].address, a[9].step, a[9].stride, a[10].size, on->request); }
static dagblas_status call_ztrsm_batch_strided(const argument *a, const venue *on) {
    return dagblas_ztrsm_batch_strided(on->ctx, a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].address, a[8].address, a[8].step, a[8].stride,
        a[9].address, a[9].step, a[9].stride, a[10].size, on->request); }
static dagblas_status call_hgemm_batch_grouped(const argument *a, const venue *on) {
    return dagblas_hgemm_batch_grouped(on->ctx, a[0].option, a[1].address, a[2].address,
        a[3].address, a[4].address, a[5].address, a[6].address, a[7].address, a[7].steps,
        a[8].address, a[8].steps, a[9].address, a[10].address, a[10].steps, a[11].size,
        a[12].address, on->request); }
static dagblas_status call_sgemm_batch_grouped(const argument *a, const venue *on) {
    return dagblas_sgemm_batch_grouped(on->ctx, a[0].option, a[1].address, a[2].address,
        a[3].address, a[4].address, a[5].address, a[6].address, a[7].address, a[7].steps,
        a[8].address, a[8].steps, a[9].address, a[10].address, a[10].steps, a[11].size,
        a[12].address, on->request); }
static dagblas_status call_dgemm_batch_grouped(const argument *a, const venue *on) {
    return dagblas_dgemm_batch_grouped(on->ctx, a[0].option, a[1].address, a[2].address,
        a[3].address, a[4].address, a[5].address, a[6].address, a[7].address, a[7].steps,
        a[8].address, a[8].steps, a[9].address, a[10].address, a[10].steps, a[11].size,
        a[12].address, on->request); }
static dagblas_status call_cgemm_batch_grouped(const argument *a, const venue *on) {
    return dagblas_cgemm_batch_grouped(on->ctx, a[0].option, a[1].address, a[2].address,
        a[3].address, a[4].address, a[5].address, a[6].address, a[7].address, a[7].steps,
        a[8].address, a[8].steps, a[9].address, a[10].address, a[10].steps, a[11].size,
        a[12].address, on->request); }
static dagblas_status call_zgemm_batch_grouped(const argument *a, const venue *on) {
    return dagblas_zgemm_batch_grouped(on->ctx, a[0].option, a[1].address, a[2].address,
        a[3].address, a[4].address, a[5].address, a[6].address, a[7].address, a[7].steps,
        a[8].address, a[8].steps, a[9].address, a[10].address, a[10].steps, a[11].size,
        a[12].address, on->request); }
static dagblas_status call_spotrf(const argument *a, const venue *on) {
    return dagblas_spotrf(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[3].step,
        a[4].address, on->request); }
static dagblas_status call_dpotrf(const argument *a, const venue *on) {
    return dagblas_dpotrf(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[3].step,
        a[4].address, on->request); }
static dagblas_status call_cpotrf(const argument *a, const venue *on) {
    return dagblas_cpotrf(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[3].step,
        a[4].address, on->request); }
static dagblas_status call_zpotrf(const argument *a, const venue *on) {
    return dagblas_zpotrf(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[3].step,
        a[4].address, on->request); }
static dagblas_status call_spotrs(const argument *a, const venue *on) {
    return dagblas_spotrs(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_dpotrs(const argument *a, const venue *on) {
    return dagblas_dpotrs(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_cpotrs(const argument *a, const venue *on) {
    return dagblas_cpotrs(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_zpotrs(const argument *a, const venue *on) {
    return dagblas_zpotrs(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, on->request); }
static dagblas_status call_sposv(const argument *a, const venue *on) {
    return dagblas_sposv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_dposv(const argument *a, const venue *on) {
    return dagblas_dposv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_cposv(const argument *a, const venue *on) {
    return dagblas_cposv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_zposv(const argument *a, const venue *on) {
    return dagblas_zposv(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_spotri(const argument *a, const venue *on) {
    return dagblas_spotri(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[3].step,
        a[4].address, on->request); }
static dagblas_status call_dpotri(const argument *a, const venue *on) {
    return dagblas_dpotri(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[3].step,
        a[4].address, on->request); }
static dagblas_status call_cpotri(const argument *a, const venue *on) {
    return dagblas_cpotri(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[3].step,
        a[4].address, on->request); }
static dagblas_status call_zpotri(const argument *a, const venue *on) {
    return dagblas_zpotri(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address, a[3].step,
        a[4].address, on->request); }
static dagblas_status call_strtri(const argument *a, const venue *on) {
    return dagblas_strtri(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_dtrtri(const argument *a, const venue *on) {
    return dagblas_dtrtri(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_ctrtri(const argument *a, const venue *on) {
    return dagblas_ctrtri(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_ztrtri(const argument *a, const venue *on) {
    return dagblas_ztrtri(on->ctx, a[0].option, a[1].option, a[2].option, a[3].size, a[4].address,
        a[4].step, a[5].address, on->request); }
static dagblas_status call_sgetrf(const argument *a, const venue *on) {
    return dagblas_sgetrf(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[5].address, on->request); }
static dagblas_status call_dgetrf(const argument *a, const venue *on) {
    return dagblas_dgetrf(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[5].address, on->request); }
static dagblas_status call_cgetrf(const argument *a, const venue *on) {
    return dagblas_cgetrf(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[5].address, on->request); }
static dagblas_status call_zgetrf(const argument *a, const venue *on) {
    return dagblas_zgetrf(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[5].address, on->request); }
static dagblas_status call_sgetrs(const argument *a, const venue *on) {
    return dagblas_sgetrs(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_dgetrs(const argument *a, const venue *on) {
    return dagblas_dgetrs(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_cgetrs(const argument *a, const venue *on) {
    return dagblas_cgetrs(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_zgetrs(const argument *a, const venue *on) {
    return dagblas_zgetrs(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[4].step, a[5].address, a[6].address, a[6].step, on->request); }
static dagblas_status call_sgesv(const argument *a, const venue *on) {
    return dagblas_sgesv(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_dgesv(const argument *a, const venue *on) {
    return dagblas_dgesv(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_cgesv(const argument *a, const venue *on) {
    return dagblas_cgesv(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_zgesv(const argument *a, const venue *on) {
    return dagblas_zgesv(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[5].address, a[5].step, a[6].address, on->request); }
static dagblas_status call_sgetri(const argument *a, const venue *on) {
    return dagblas_sgetri(on->ctx, a[0].option, a[1].size, a[2].address, a[2].step, a[3].address,
        a[4].address, on->request); }
static dagblas_status call_dgetri(const argument *a, const venue *on) {
    return dagblas_dgetri(on->ctx, a[0].option, a[1].size, a[2].address, a[2].step, a[3].address,
        a[4].address, on->request); }
static dagblas_status call_cgetri(const argument *a, const venue *on) {
    return dagblas_cgetri(on->ctx, a[0].option, a[1].size, a[2].address, a[2].step, a[3].address,
        a[4].address, on->request); }
static dagblas_status call_zgetri(const argument *a, const venue *on) {
    return dagblas_zgetri(on->ctx, a[0].option, a[1].size, a[2].address, a[2].step, a[3].address,
        a[4].address, on->request); }
static dagblas_status call_spotrf_batch(const argument *a, const venue *on) {
    return dagblas_spotrf_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address,
        a[3].step, a[4].address, a[5].size, on->request); }
static dagblas_status call_dpotrf_batch(const argument *a, const venue *on) {
    return dagblas_dpotrf_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address,
        a[3].step, a[4].address, a[5].size, on->request); }
static dagblas_status call_cpotrf_batch(const argument *a, const venue *on) {
    return dagblas_cpotrf_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address,
        a[3].step, a[4].address, a[5].size, on->request); }
static dagblas_status call_zpotrf_batch(const argument *a, const venue *on) {
    return dagblas_zpotrf_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address,
        a[3].step, a[4].address, a[5].size, on->request); }
static dagblas_status call_spotrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_spotrf_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address,
        a[3].step, a[3].stride, a[4].address, a[5].size, on->request); }
static dagblas_status call_dpotrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_dpotrf_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address,
        a[3].step, a[3].stride, a[4].address, a[5].size, on->request); }
static dagblas_status call_cpotrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_cpotrf_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address,
        a[3].step, a[3].stride, a[4].address, a[5].size, on->request); }
static dagblas_status call_zpotrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_zpotrf_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].address,
        a[3].step, a[3].stride, a[4].address, a[5].size, on->request); }
static dagblas_status call_spotrs_batch(const argument *a, const venue *on) {
    return dagblas_spotrs_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[5].address, a[5].step, a[6].size, on->request); }
static dagblas_status call_dpotrs_batch(const argument *a, const venue *on) {
    return dagblas_dpotrs_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[5].address, a[5].step, a[6].size, on->request); }
static dagblas_status call_cpotrs_batch(const argument *a, const venue *on) {
    return dagblas_cpotrs_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[5].address, a[5].step, a[6].size, on->request); }
static dagblas_status call_zpotrs_batch(const argument *a, const venue *on) {
    return dagblas_zpotrs_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[5].address, a[5].step, a[6].size, on->request); }
static dagblas_status call_spotrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_spotrs_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[4].stride, a[5].address, a[5].step, a[5].stride, a[6].size,
        on->request); }
static dagblas_status call_dpotrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_dpotrs_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[4].stride, a[5].address, a[5].step, a[5].stride, a[6].size,
        on->request); }
static dagblas_status call_cpotrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_cpotrs_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[4].stride, a[5].address, a[5].step, a[5].stride, a[6].size,
        on->request); }
static dagblas_status call_zpotrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_zpotrs_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[4].stride, a[5].address, a[5].step, a[5].stride, a[6].size,
        on->request); }
static dagblas_status call_sgetrf_batch(const argument *a, const venue *on) {
    return dagblas_sgetrf_batch(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[5].address, a[6].size, on->request); }
static dagblas_status call_dgetrf_batch(const argument *a, const venue *on) {
    return dagblas_dgetrf_batch(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[5].address, a[6].size, on->request); }
static dagblas_status call_cgetrf_batch(const argument *a, const venue *on) {
    return dagblas_cgetrf_batch(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[5].address, a[6].size, on->request); }
static dagblas_status call_zgetrf_batch(const argument *a, const venue *on) {
    return dagblas_zgetrf_batch(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address, a[3].step,
        a[4].address, a[5].address, a[6].size, on->request); }
static dagblas_status call_sgetrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_sgetrf_batch_strided(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address,
        a[3].step, a[3].stride, a[4].address, a[4].stride, a[5].address, a[6].size, on->request); }
static dagblas_status call_dgetrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_dgetrf_batch_strided(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address,
        a[3].step, a[3].stride, a[4].address, a[4].stride, a[5].address, a[6].size, on->request); }
static dagblas_status call_cgetrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_cgetrf_batch_strided(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address,
        a[3].step, a[3].stride, a[4].address, a[4].stride, a[5].address, a[6].size, on->request); }
static dagblas_status call_zgetrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_zgetrf_batch_strided(on->ctx, a[0].option, a[1].size, a[2].size, a[3].address,
        a[3].step, a[3].stride, a[4].address, a[4].stride, a[5].address, a[6].size, on->request); }
static dagblas_status call_sgetrs_batch(const argument *a, const venue *on) {
    return dagblas_sgetrs_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[5].address, a[6].address, a[6].step, a[7].size, on->request); }
static dagblas_status call_dgetrs_batch(const argument *a, const venue *on) {
    return dagblas_dgetrs_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[5].address, a[6].address, a[6].step, a[7].size, on->request); }
static dagblas_status call_cgetrs_batch(const argument *a, const venue *on) {
    return dagblas_cgetrs_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[5].address, a[6].address, a[6].step, a[7].size, on->request); }
static dagblas_status call_zgetrs_batch(const argument *a, const venue *on) {
    return dagblas_zgetrs_batch(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[5].address, a[6].address, a[6].step, a[7].size, on->request); }
static dagblas_status call_sgetrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_sgetrs_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[4].stride, a[5].address, a[5].stride, a[6].address, a[6].step,
        a[6].stride, a[7].size, on->request); }
static dagblas_status call_dgetrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_dgetrs_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[4].stride, a[5].address, a[5].stride, a[6].address, a[6].step,
        a[6].stride, a[7].size, on->request); }
static dagblas_status call_cgetrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_cgetrs_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[4].stride, a[5].address, a[5].stride, a[6].address, a[6].step,
        a[6].stride, a[7].size, on->request); }
static dagblas_status call_zgetrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_zgetrs_batch_strided(on->ctx, a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[4].step, a[4].stride, a[5].address, a[5].stride, a[6].address, a[6].step,
        a[6].stride, a[7].size, on->request); }

invoker *const invokers[] = {call_srotg, call_drotg, call_crotg, call_zrotg, call_srotmg,
    call_drotmg, call_srot, call_drot, call_csrot, call_zdrot, call_srotm, call_drotm, call_hswap,
    call_sswap, call_dswap, call_cswap, call_zswap, call_hscal, call_sscal, call_dscal, call_cscal,
    call_zscal, call_csscal, call_zdscal, call_hcopy, call_scopy, call_dcopy, call_ccopy,
    call_zcopy, call_haxpy, call_saxpy, call_daxpy, call_caxpy, call_zaxpy, call_haxpby,
    call_saxpby, call_daxpby, call_caxpby, call_zaxpby, call_hdot, call_sdot, call_ddot, call_cdotu,
    call_zdotu, call_cdotc, call_zdotc, call_sdsdot, call_dsdot, call_hnrm2, call_snrm2, call_dnrm2,
    call_scnrm2, call_dznrm2, call_hasum, call_sasum, call_dasum, call_scasum, call_dzasum,
    call_hsum, call_ssum, call_dsum, call_scsum, call_dzsum, call_ihamax, call_isamax, call_idamax,
    call_icamax, call_izamax, call_ihamin, call_isamin, call_idamin, call_icamin, call_izamin,
    call_ihmax, call_ismax, call_idmax, call_icmax, call_izmax, call_ihmin, call_ismin, call_idmin,
    call_icmin, call_izmin, call_haxpy_indirect, call_saxpy_indirect, call_daxpy_indirect,
    call_caxpy_indirect, call_zaxpy_indirect, call_haypx_indirect, call_saypx_indirect,
    call_daypx_indirect, call_caypx_indirect, call_zaypx_indirect, call_haxpby_indirect,
    call_saxpby_indirect, call_daxpby_indirect, call_caxpby_indirect, call_zaxpby_indirect,
    call_hscal_indirect, call_sscal_indirect, call_dscal_indirect, call_cscal_indirect,
    call_zscal_indirect, call_csscal_indirect, call_zdscal_indirect, call_hscalar_add,
    call_sscalar_add, call_dscalar_add, call_cscalar_add, call_zscalar_add, call_hscalar_mul,
    call_sscalar_mul, call_dscalar_mul, call_cscalar_mul, call_zscalar_mul, call_hscalar_div,
    call_sscalar_div, call_dscalar_div, call_cscalar_div, call_zscalar_div, call_hscalar_sqrt,
    call_sscalar_sqrt, call_dscalar_sqrt, call_hgemv, call_sgemv, call_dgemv, call_cgemv,
    call_zgemv, call_hgbmv, call_sgbmv, call_dgbmv, call_cgbmv, call_zgbmv, call_hsymv, call_ssymv,
    call_dsymv, call_hsbmv, call_ssbmv, call_dsbmv, call_hspmv, call_sspmv, call_dspmv, call_chemv,
    call_zhemv, call_chbmv, call_zhbmv, call_chpmv, call_zhpmv, call_htrmv, call_strmv, call_dtrmv,
    call_ctrmv, call_ztrmv, call_htbmv, call_stbmv, call_dtbmv, call_ctbmv, call_ztbmv, call_htpmv,
    call_stpmv, call_dtpmv, call_ctpmv, call_ztpmv, call_htrsv, call_strsv, call_dtrsv, call_ctrsv,
    call_ztrsv, call_htbsv, call_stbsv, call_dtbsv, call_ctbsv, call_ztbsv, call_htpsv, call_stpsv,
    call_dtpsv, call_ctpsv, call_ztpsv, call_hger, call_sger, call_dger, call_cgeru, call_zgeru,
    call_cgerc, call_zgerc, call_hsyr, call_ssyr, call_dsyr, call_hspr, call_sspr, call_dspr,
    call_cher, call_zher, call_chpr, call_zhpr, call_hsyr2, call_ssyr2, call_dsyr2, call_hspr2,
    call_sspr2, call_dspr2, call_cher2, call_zher2, call_chpr2, call_zhpr2, call_hgemm, call_sgemm,
    call_dgemm, call_cgemm, call_zgemm, call_hgemmt, call_sgemmt, call_dgemmt, call_cgemmt,
    call_zgemmt, call_hsymm, call_ssymm, call_dsymm, call_csymm, call_zsymm, call_chemm, call_zhemm,
    call_hsyrk, call_ssyrk, call_dsyrk, call_csyrk, call_zsyrk, call_cherk, call_zherk, call_hsyr2k,
    call_ssyr2k, call_dsyr2k, call_csyr2k, call_zsyr2k, call_cher2k, call_zher2k, call_htrmm,
    call_strmm, call_dtrmm, call_ctrmm, call_ztrmm, call_htrsm, call_strsm, call_dtrsm, call_ctrsm,
    call_ztrsm, call_homatcopy, call_somatcopy, call_domatcopy, call_comatcopy, call_zomatcopy,
    call_hcopy_matrix, call_scopy_matrix, call_dcopy_matrix, call_ccopy_matrix, call_zcopy_matrix,
    call_hfill, call_sfill, call_dfill, call_cfill, call_zfill, call_hfill_matrix,
    call_sfill_matrix, call_dfill_matrix, call_cfill_matrix, call_zfill_matrix, call_hgeam,
    call_sgeam, call_dgeam, call_cgeam, call_zgeam, call_hdgmm, call_sdgmm, call_ddgmm, call_cdgmm,
    call_zdgmm, call_hdgsm, call_sdgsm, call_ddgsm, call_cdgsm, call_zdgsm, call_hlaset,
    call_slaset, call_dlaset, call_claset, call_zlaset, call_hfill_diagonal, call_sfill_diagonal,
    call_dfill_diagonal, call_cfill_diagonal, call_zfill_diagonal, call_hshift_diagonal,
    call_sshift_diagonal, call_dshift_diagonal, call_cshift_diagonal, call_zshift_diagonal,
    call_hlange, call_slange, call_dlange, call_clange, call_zlange, call_hnrm2_cols,
    call_snrm2_cols, call_dnrm2_cols, call_scnrm2_cols, call_dznrm2_cols, call_hdot_matrix,
    call_sdot_matrix, call_ddot_matrix, call_cdotu_matrix, call_zdotu_matrix, call_cdotc_matrix,
    call_zdotc_matrix, call_slag2h, call_dlag2h, call_hlag2s, call_dlag2s, call_hlag2d, call_slag2d,
    call_zlag2c, call_clag2z, call_hhad, call_shad, call_dhad, call_chad, call_zhad, call_hlaswp,
    call_slaswp, call_dlaswp, call_claswp, call_zlaswp, call_him2col, call_sim2col, call_dim2col,
    call_cim2col, call_zim2col, call_hcol2im, call_scol2im, call_dcol2im, call_ccol2im,
    call_zcol2im, call_hconvgemm, call_sconvgemm, call_dconvgemm, call_haxpy_batch,
    call_saxpy_batch, call_daxpy_batch, call_caxpy_batch, call_zaxpy_batch,
    call_haxpy_batch_strided, call_saxpy_batch_strided, call_daxpy_batch_strided,
    call_caxpy_batch_strided, call_zaxpy_batch_strided, call_hgemv_batch, call_sgemv_batch,
    call_dgemv_batch, call_cgemv_batch, call_zgemv_batch, call_hgemv_batch_strided,
    call_sgemv_batch_strided, call_dgemv_batch_strided, call_cgemv_batch_strided,
    call_zgemv_batch_strided, call_hgemm_batch, call_sgemm_batch, call_dgemm_batch,
    call_cgemm_batch, call_zgemm_batch, call_hgemm_batch_strided, call_sgemm_batch_strided,
    call_dgemm_batch_strided, call_cgemm_batch_strided, call_zgemm_batch_strided, call_htrsm_batch,
    call_strsm_batch, call_dtrsm_batch, call_ctrsm_batch, call_ztrsm_batch,
    call_htrsm_batch_strided, call_strsm_batch_strided, call_dtrsm_batch_strided,
    call_ctrsm_batch_strided, call_ztrsm_batch_strided, call_hgemm_batch_grouped,
    call_sgemm_batch_grouped, call_dgemm_batch_grouped, call_cgemm_batch_grouped,
    call_zgemm_batch_grouped, call_spotrf, call_dpotrf, call_cpotrf, call_zpotrf, call_spotrs,
    call_dpotrs, call_cpotrs, call_zpotrs, call_sposv, call_dposv, call_cposv, call_zposv,
    call_spotri, call_dpotri, call_cpotri, call_zpotri, call_strtri, call_dtrtri, call_ctrtri,
    call_ztrtri, call_sgetrf, call_dgetrf, call_cgetrf, call_zgetrf, call_sgetrs, call_dgetrs,
    call_cgetrs, call_zgetrs, call_sgesv, call_dgesv, call_cgesv, call_zgesv, call_sgetri,
    call_dgetri, call_cgetri, call_zgetri, call_spotrf_batch, call_dpotrf_batch, call_cpotrf_batch,
    call_zpotrf_batch, call_spotrf_batch_strided, call_dpotrf_batch_strided,
    call_cpotrf_batch_strided, call_zpotrf_batch_strided, call_spotrs_batch, call_dpotrs_batch,
    call_cpotrs_batch, call_zpotrs_batch, call_spotrs_batch_strided, call_dpotrs_batch_strided,
    call_cpotrs_batch_strided, call_zpotrs_batch_strided, call_sgetrf_batch, call_dgetrf_batch,
    call_cgetrf_batch, call_zgetrf_batch, call_sgetrf_batch_strided, call_dgetrf_batch_strided,
    call_cgetrf_batch_strided, call_zgetrf_batch_strided, call_sgetrs_batch, call_dgetrs_batch,
    call_cgetrs_batch, call_zgetrs_batch, call_sgetrs_batch_strided, call_dgetrs_batch_strided,
    call_cgetrs_batch_strided, call_zgetrs_batch_strided};
