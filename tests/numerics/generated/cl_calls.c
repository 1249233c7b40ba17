/* Generated from tools/generate/routines.py; do not edit. */
/* clang-format off */
#include "dagblas_cl.h"
#include "tests/numerics/engine/call.h"

static dagblas_status call_srotg(const argument *a, const venue *on) {
    return dagblas_cl_srotg(a[0].buffer, a[0].offset, a[1].buffer, a[1].offset, a[2].buffer,
        a[2].offset, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_drotg(const argument *a, const venue *on) {
    return dagblas_cl_drotg(a[0].buffer, a[0].offset, a[1].buffer, a[1].offset, a[2].buffer,
        a[2].offset, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_crotg(const argument *a, const venue *on) {
    return dagblas_cl_crotg(a[0].buffer, a[0].offset, a[1].buffer, a[1].offset, a[2].buffer,
        a[2].offset, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zrotg(const argument *a, const venue *on) {
    return dagblas_cl_zrotg(a[0].buffer, a[0].offset, a[1].buffer, a[1].offset, a[2].buffer,
        a[2].offset, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_srotmg(const argument *a, const venue *on) {
    return dagblas_cl_srotmg(a[0].buffer, a[0].offset, a[1].buffer, a[1].offset, a[2].buffer,
        a[2].offset, a[3].as_float, a[4].buffer, a[4].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_drotmg(const argument *a, const venue *on) {
    return dagblas_cl_drotmg(a[0].buffer, a[0].offset, a[1].buffer, a[1].offset, a[2].buffer,
        a[2].offset, a[3].as_double, a[4].buffer, a[4].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_srot(const argument *a, const venue *on) {
    return dagblas_cl_srot(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer, a[2].offset,
        a[2].step, a[3].as_float, a[4].as_float, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_drot(const argument *a, const venue *on) {
    return dagblas_cl_drot(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer, a[2].offset,
        a[2].step, a[3].as_double, a[4].as_double, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_csrot(const argument *a, const venue *on) {
    return dagblas_cl_csrot(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, a[3].as_float, a[4].as_float, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_zdrot(const argument *a, const venue *on) {
    return dagblas_cl_zdrot(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, a[3].as_double, a[4].as_double, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_srotm(const argument *a, const venue *on) {
    return dagblas_cl_srotm(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_drotm(const argument *a, const venue *on) {
    return dagblas_cl_drotm(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hswap(const argument *a, const venue *on) {
    return dagblas_cl_hswap(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sswap(const argument *a, const venue *on) {
    return dagblas_cl_sswap(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dswap(const argument *a, const venue *on) {
    return dagblas_cl_dswap(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cswap(const argument *a, const venue *on) {
    return dagblas_cl_cswap(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zswap(const argument *a, const venue *on) {
    return dagblas_cl_zswap(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hscal(const argument *a, const venue *on) {
    return dagblas_cl_hscal(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sscal(const argument *a, const venue *on) {
    return dagblas_cl_sscal(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dscal(const argument *a, const venue *on) {
    return dagblas_cl_dscal(a[0].size, a[1].as_double, a[2].buffer, a[2].offset, a[2].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cscal(const argument *a, const venue *on) {
    return dagblas_cl_cscal(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[2].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zscal(const argument *a, const venue *on) {
    return dagblas_cl_zscal(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[2].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_csscal(const argument *a, const venue *on) {
    return dagblas_cl_csscal(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zdscal(const argument *a, const venue *on) {
    return dagblas_cl_zdscal(a[0].size, a[1].as_double, a[2].buffer, a[2].offset, a[2].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hcopy(const argument *a, const venue *on) {
    return dagblas_cl_hcopy(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_scopy(const argument *a, const venue *on) {
    return dagblas_cl_scopy(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dcopy(const argument *a, const venue *on) {
    return dagblas_cl_dcopy(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ccopy(const argument *a, const venue *on) {
    return dagblas_cl_ccopy(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zcopy(const argument *a, const venue *on) {
    return dagblas_cl_zcopy(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_haxpy(const argument *a, const venue *on) {
    return dagblas_cl_haxpy(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[3].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_saxpy(const argument *a, const venue *on) {
    return dagblas_cl_saxpy(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[3].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_daxpy(const argument *a, const venue *on) {
    return dagblas_cl_daxpy(a[0].size, a[1].as_double, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[3].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_caxpy(const argument *a, const venue *on) {
    return dagblas_cl_caxpy(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[3].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zaxpy(const argument *a, const venue *on) {
    return dagblas_cl_zaxpy(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[3].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_haxpby(const argument *a, const venue *on) {
    return dagblas_cl_haxpby(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        a[3].as_float, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_saxpby(const argument *a, const venue *on) {
    return dagblas_cl_saxpby(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        a[3].as_float, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_daxpby(const argument *a, const venue *on) {
    return dagblas_cl_daxpby(a[0].size, a[1].as_double, a[2].buffer, a[2].offset, a[2].step,
        a[3].as_double, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_caxpby(const argument *a, const venue *on) {
    return dagblas_cl_caxpby(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[2].step,
        a[3].address, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zaxpby(const argument *a, const venue *on) {
    return dagblas_cl_zaxpby(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[2].step,
        a[3].address, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hdot(const argument *a, const venue *on) {
    return dagblas_cl_hdot(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer, a[2].offset,
        a[2].step, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sdot(const argument *a, const venue *on) {
    return dagblas_cl_sdot(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer, a[2].offset,
        a[2].step, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ddot(const argument *a, const venue *on) {
    return dagblas_cl_ddot(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer, a[2].offset,
        a[2].step, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cdotu(const argument *a, const venue *on) {
    return dagblas_cl_cdotu(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zdotu(const argument *a, const venue *on) {
    return dagblas_cl_zdotu(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_cdotc(const argument *a, const venue *on) {
    return dagblas_cl_cdotc(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zdotc(const argument *a, const venue *on) {
    return dagblas_cl_zdotc(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_sdsdot(const argument *a, const venue *on) {
    return dagblas_cl_sdsdot(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[3].step, a[4].buffer, a[4].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dsdot(const argument *a, const venue *on) {
    return dagblas_cl_dsdot(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, a[2].step, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hnrm2(const argument *a, const venue *on) {
    return dagblas_cl_hnrm2(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_snrm2(const argument *a, const venue *on) {
    return dagblas_cl_snrm2(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dnrm2(const argument *a, const venue *on) {
    return dagblas_cl_dnrm2(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_scnrm2(const argument *a, const venue *on) {
    return dagblas_cl_scnrm2(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dznrm2(const argument *a, const venue *on) {
    return dagblas_cl_dznrm2(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hasum(const argument *a, const venue *on) {
    return dagblas_cl_hasum(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sasum(const argument *a, const venue *on) {
    return dagblas_cl_sasum(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dasum(const argument *a, const venue *on) {
    return dagblas_cl_dasum(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_scasum(const argument *a, const venue *on) {
    return dagblas_cl_scasum(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dzasum(const argument *a, const venue *on) {
    return dagblas_cl_dzasum(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hsum(const argument *a, const venue *on) {
    return dagblas_cl_hsum(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer, a[2].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ssum(const argument *a, const venue *on) {
    return dagblas_cl_ssum(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer, a[2].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dsum(const argument *a, const venue *on) {
    return dagblas_cl_dsum(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer, a[2].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_scsum(const argument *a, const venue *on) {
    return dagblas_cl_scsum(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dzsum(const argument *a, const venue *on) {
    return dagblas_cl_dzsum(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ihamax(const argument *a, const venue *on) {
    return dagblas_cl_ihamax(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_isamax(const argument *a, const venue *on) {
    return dagblas_cl_isamax(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_idamax(const argument *a, const venue *on) {
    return dagblas_cl_idamax(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_icamax(const argument *a, const venue *on) {
    return dagblas_cl_icamax(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_izamax(const argument *a, const venue *on) {
    return dagblas_cl_izamax(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ihamin(const argument *a, const venue *on) {
    return dagblas_cl_ihamin(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_isamin(const argument *a, const venue *on) {
    return dagblas_cl_isamin(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_idamin(const argument *a, const venue *on) {
    return dagblas_cl_idamin(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_icamin(const argument *a, const venue *on) {
    return dagblas_cl_icamin(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_izamin(const argument *a, const venue *on) {
    return dagblas_cl_izamin(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ihmax(const argument *a, const venue *on) {
    return dagblas_cl_ihmax(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ismax(const argument *a, const venue *on) {
    return dagblas_cl_ismax(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_idmax(const argument *a, const venue *on) {
    return dagblas_cl_idmax(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_icmax(const argument *a, const venue *on) {
    return dagblas_cl_icmax(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_izmax(const argument *a, const venue *on) {
    return dagblas_cl_izmax(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ihmin(const argument *a, const venue *on) {
    return dagblas_cl_ihmin(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ismin(const argument *a, const venue *on) {
    return dagblas_cl_ismin(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_idmin(const argument *a, const venue *on) {
    return dagblas_cl_idmin(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_icmin(const argument *a, const venue *on) {
    return dagblas_cl_icmin(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_izmin(const argument *a, const venue *on) {
    return dagblas_cl_izmin(a[0].size, a[1].buffer, a[1].offset, a[1].step, a[2].buffer,
        a[2].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_haxpy_indirect(const argument *a, const venue *on) {
    return dagblas_cl_haxpy_indirect(a[0].size, a[1].as_float, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, a[4].step, a[5].buffer, a[5].offset,
        a[5].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_saxpy_indirect(const argument *a, const venue *on) {
    return dagblas_cl_saxpy_indirect(a[0].size, a[1].as_float, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, a[4].step, a[5].buffer, a[5].offset,
        a[5].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_daxpy_indirect(const argument *a, const venue *on) {
    return dagblas_cl_daxpy_indirect(a[0].size, a[1].as_double, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, a[4].step, a[5].buffer, a[5].offset,
        a[5].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_caxpy_indirect(const argument *a, const venue *on) {
    return dagblas_cl_caxpy_indirect(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[3].buffer,
        a[3].offset, a[4].buffer, a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zaxpy_indirect(const argument *a, const venue *on) {
    return dagblas_cl_zaxpy_indirect(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[3].buffer,
        a[3].offset, a[4].buffer, a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_haypx_indirect(const argument *a, const venue *on) {
    return dagblas_cl_haypx_indirect(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        a[3].as_float, a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_saypx_indirect(const argument *a, const venue *on) {
    return dagblas_cl_saypx_indirect(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        a[3].as_float, a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_daypx_indirect(const argument *a, const venue *on) {
    return dagblas_cl_daypx_indirect(a[0].size, a[1].as_double, a[2].buffer, a[2].offset, a[2].step,
        a[3].as_double, a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, a[6].buffer,
        a[6].offset, a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_caypx_indirect(const argument *a, const venue *on) {
    return dagblas_cl_caypx_indirect(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[2].step,
        a[3].address, a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zaypx_indirect(const argument *a, const venue *on) {
    return dagblas_cl_zaypx_indirect(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[2].step,
        a[3].address, a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_haxpby_indirect(const argument *a, const venue *on) {
    return dagblas_cl_haxpby_indirect(a[0].size, a[1].as_float, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[3].step, a[4].as_float, a[5].buffer, a[5].offset, a[6].buffer,
        a[6].offset, a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_saxpby_indirect(const argument *a, const venue *on) {
    return dagblas_cl_saxpby_indirect(a[0].size, a[1].as_float, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[3].step, a[4].as_float, a[5].buffer, a[5].offset, a[6].buffer,
        a[6].offset, a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_daxpby_indirect(const argument *a, const venue *on) {
    return dagblas_cl_daxpby_indirect(a[0].size, a[1].as_double, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[3].step, a[4].as_double, a[5].buffer, a[5].offset, a[6].buffer,
        a[6].offset, a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_caxpby_indirect(const argument *a, const venue *on) {
    return dagblas_cl_caxpby_indirect(a[0].size, a[1].address, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[3].step, a[4].address, a[5].buffer, a[5].offset, a[6].buffer,
        a[6].offset, a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zaxpby_indirect(const argument *a, const venue *on) {
    return dagblas_cl_zaxpby_indirect(a[0].size, a[1].address, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[3].step, a[4].address, a[5].buffer, a[5].offset, a[6].buffer,
        a[6].offset, a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hscal_indirect(const argument *a, const venue *on) {
    return dagblas_cl_hscal_indirect(a[0].size, a[1].as_float, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_sscal_indirect(const argument *a, const venue *on) {
    return dagblas_cl_sscal_indirect(a[0].size, a[1].as_float, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dscal_indirect(const argument *a, const venue *on) {
    return dagblas_cl_dscal_indirect(a[0].size, a[1].as_double, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_cscal_indirect(const argument *a, const venue *on) {
    return dagblas_cl_cscal_indirect(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[3].buffer,
        a[3].offset, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zscal_indirect(const argument *a, const venue *on) {
    return dagblas_cl_zscal_indirect(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[3].buffer,
        a[3].offset, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_csscal_indirect(const argument *a, const venue *on) {
    return dagblas_cl_csscal_indirect(a[0].size, a[1].as_float, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_zdscal_indirect(const argument *a, const venue *on) {
    return dagblas_cl_zdscal_indirect(a[0].size, a[1].as_double, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_hscalar_add(const argument *a, const venue *on) {
    return dagblas_cl_hscalar_add(a[0].as_float, a[1].buffer, a[1].offset, a[2].as_float,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_sscalar_add(const argument *a, const venue *on) {
    return dagblas_cl_sscalar_add(a[0].as_float, a[1].buffer, a[1].offset, a[2].as_float,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dscalar_add(const argument *a, const venue *on) {
    return dagblas_cl_dscalar_add(a[0].as_double, a[1].buffer, a[1].offset, a[2].as_double,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_cscalar_add(const argument *a, const venue *on) {
    return dagblas_cl_cscalar_add(a[0].address, a[1].buffer, a[1].offset, a[2].address, a[3].buffer,
        a[3].offset, a[4].buffer, a[4].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zscalar_add(const argument *a, const venue *on) {
    return dagblas_cl_zscalar_add(a[0].address, a[1].buffer, a[1].offset, a[2].address, a[3].buffer,
        a[3].offset, a[4].buffer, a[4].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hscalar_mul(const argument *a, const venue *on) {
    return dagblas_cl_hscalar_mul(a[0].as_float, a[1].buffer, a[1].offset, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sscalar_mul(const argument *a, const venue *on) {
    return dagblas_cl_sscalar_mul(a[0].as_float, a[1].buffer, a[1].offset, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dscalar_mul(const argument *a, const venue *on) {
    return dagblas_cl_dscalar_mul(a[0].as_double, a[1].buffer, a[1].offset, a[2].buffer,
        a[2].offset, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_cscalar_mul(const argument *a, const venue *on) {
    return dagblas_cl_cscalar_mul(a[0].address, a[1].buffer, a[1].offset, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zscalar_mul(const argument *a, const venue *on) {
    return dagblas_cl_zscalar_mul(a[0].address, a[1].buffer, a[1].offset, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hscalar_div(const argument *a, const venue *on) {
    return dagblas_cl_hscalar_div(a[0].as_float, a[1].buffer, a[1].offset, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sscalar_div(const argument *a, const venue *on) {
    return dagblas_cl_sscalar_div(a[0].as_float, a[1].buffer, a[1].offset, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dscalar_div(const argument *a, const venue *on) {
    return dagblas_cl_dscalar_div(a[0].as_double, a[1].buffer, a[1].offset, a[2].buffer,
        a[2].offset, a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_cscalar_div(const argument *a, const venue *on) {
    return dagblas_cl_cscalar_div(a[0].address, a[1].buffer, a[1].offset, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zscalar_div(const argument *a, const venue *on) {
    return dagblas_cl_zscalar_div(a[0].address, a[1].buffer, a[1].offset, a[2].buffer, a[2].offset,
        a[3].buffer, a[3].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hscalar_sqrt(const argument *a, const venue *on) {
    return dagblas_cl_hscalar_sqrt(a[0].buffer, a[0].offset, a[1].buffer, a[1].offset, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sscalar_sqrt(const argument *a, const venue *on) {
    return dagblas_cl_sscalar_sqrt(a[0].buffer, a[0].offset, a[1].buffer, a[1].offset, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dscalar_sqrt(const argument *a, const venue *on) {
    return dagblas_cl_dscalar_sqrt(a[0].buffer, a[0].offset, a[1].buffer, a[1].offset, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hgemv(const argument *a, const venue *on) {
    return dagblas_cl_hgemv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, a[7].as_float,
        a[8].buffer, a[8].offset, a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sgemv(const argument *a, const venue *on) {
    return dagblas_cl_sgemv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, a[7].as_float,
        a[8].buffer, a[8].offset, a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dgemv(const argument *a, const venue *on) {
    return dagblas_cl_dgemv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_double,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, a[7].as_double,
        a[8].buffer, a[8].offset, a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cgemv(const argument *a, const venue *on) {
    return dagblas_cl_cgemv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, a[7].address,
        a[8].buffer, a[8].offset, a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zgemv(const argument *a, const venue *on) {
    return dagblas_cl_zgemv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, a[7].address,
        a[8].buffer, a[8].offset, a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hgbmv(const argument *a, const venue *on) {
    return dagblas_cl_hgbmv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].as_float, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset, a[8].step,
        a[9].as_float, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_sgbmv(const argument *a, const venue *on) {
    return dagblas_cl_sgbmv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].as_float, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset, a[8].step,
        a[9].as_float, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dgbmv(const argument *a, const venue *on) {
    return dagblas_cl_dgbmv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].as_double, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset, a[8].step,
        a[9].as_double, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_cgbmv(const argument *a, const venue *on) {
    return dagblas_cl_cgbmv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].address, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset, a[8].step,
        a[9].address, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_zgbmv(const argument *a, const venue *on) {
    return dagblas_cl_zgbmv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].address, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset, a[8].step,
        a[9].address, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_hsymv(const argument *a, const venue *on) {
    return dagblas_cl_hsymv(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].as_float, a[7].buffer,
        a[7].offset, a[7].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ssymv(const argument *a, const venue *on) {
    return dagblas_cl_ssymv(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].as_float, a[7].buffer,
        a[7].offset, a[7].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dsymv(const argument *a, const venue *on) {
    return dagblas_cl_dsymv(a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].as_double, a[7].buffer,
        a[7].offset, a[7].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hsbmv(const argument *a, const venue *on) {
    return dagblas_cl_hsbmv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, a[7].as_float,
        a[8].buffer, a[8].offset, a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ssbmv(const argument *a, const venue *on) {
    return dagblas_cl_ssbmv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, a[7].as_float,
        a[8].buffer, a[8].offset, a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dsbmv(const argument *a, const venue *on) {
    return dagblas_cl_dsbmv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_double,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, a[7].as_double,
        a[8].buffer, a[8].offset, a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hspmv(const argument *a, const venue *on) {
    return dagblas_cl_hspmv(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[5].buffer, a[5].offset, a[5].step, a[6].as_float, a[7].buffer, a[7].offset,
        a[7].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sspmv(const argument *a, const venue *on) {
    return dagblas_cl_sspmv(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[5].buffer, a[5].offset, a[5].step, a[6].as_float, a[7].buffer, a[7].offset,
        a[7].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dspmv(const argument *a, const venue *on) {
    return dagblas_cl_dspmv(a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].buffer,
        a[4].offset, a[5].buffer, a[5].offset, a[5].step, a[6].as_double, a[7].buffer, a[7].offset,
        a[7].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_chemv(const argument *a, const venue *on) {
    return dagblas_cl_chemv(a[0].option, a[1].option, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].address, a[7].buffer,
        a[7].offset, a[7].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zhemv(const argument *a, const venue *on) {
    return dagblas_cl_zhemv(a[0].option, a[1].option, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].address, a[7].buffer,
        a[7].offset, a[7].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_chbmv(const argument *a, const venue *on) {
    return dagblas_cl_chbmv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, a[7].address,
        a[8].buffer, a[8].offset, a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zhbmv(const argument *a, const venue *on) {
    return dagblas_cl_zhbmv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, a[7].address,
        a[8].buffer, a[8].offset, a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_chpmv(const argument *a, const venue *on) {
    return dagblas_cl_chpmv(a[0].option, a[1].option, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[5].buffer, a[5].offset, a[5].step, a[6].address, a[7].buffer, a[7].offset,
        a[7].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zhpmv(const argument *a, const venue *on) {
    return dagblas_cl_zhpmv(a[0].option, a[1].option, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[5].buffer, a[5].offset, a[5].step, a[6].address, a[7].buffer, a[7].offset,
        a[7].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_htrmv(const argument *a, const venue *on) {
    return dagblas_cl_htrmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_strmv(const argument *a, const venue *on) {
    return dagblas_cl_strmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dtrmv(const argument *a, const venue *on) {
    return dagblas_cl_dtrmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ctrmv(const argument *a, const venue *on) {
    return dagblas_cl_ctrmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ztrmv(const argument *a, const venue *on) {
    return dagblas_cl_ztrmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_htbmv(const argument *a, const venue *on) {
    return dagblas_cl_htbmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_stbmv(const argument *a, const venue *on) {
    return dagblas_cl_stbmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dtbmv(const argument *a, const venue *on) {
    return dagblas_cl_dtbmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ctbmv(const argument *a, const venue *on) {
    return dagblas_cl_ctbmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ztbmv(const argument *a, const venue *on) {
    return dagblas_cl_ztbmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_htpmv(const argument *a, const venue *on) {
    return dagblas_cl_htpmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_stpmv(const argument *a, const venue *on) {
    return dagblas_cl_stpmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dtpmv(const argument *a, const venue *on) {
    return dagblas_cl_dtpmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_ctpmv(const argument *a, const venue *on) {
    return dagblas_cl_ctpmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_ztpmv(const argument *a, const venue *on) {
    return dagblas_cl_ztpmv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_htrsv(const argument *a, const venue *on) {
    return dagblas_cl_htrsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_strsv(const argument *a, const venue *on) {
    return dagblas_cl_strsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dtrsv(const argument *a, const venue *on) {
    return dagblas_cl_dtrsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ctrsv(const argument *a, const venue *on) {
    return dagblas_cl_ctrsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ztrsv(const argument *a, const venue *on) {
    return dagblas_cl_ztrsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_htbsv(const argument *a, const venue *on) {
    return dagblas_cl_htbsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_stbsv(const argument *a, const venue *on) {
    return dagblas_cl_stbsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dtbsv(const argument *a, const venue *on) {
    return dagblas_cl_dtbsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ctbsv(const argument *a, const venue *on) {
    return dagblas_cl_ctbsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ztbsv(const argument *a, const venue *on) {
    return dagblas_cl_ztbsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_htpsv(const argument *a, const venue *on) {
    return dagblas_cl_htpsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_stpsv(const argument *a, const venue *on) {
    return dagblas_cl_stpsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dtpsv(const argument *a, const venue *on) {
    return dagblas_cl_dtpsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_ctpsv(const argument *a, const venue *on) {
    return dagblas_cl_ctpsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_ztpsv(const argument *a, const venue *on) {
    return dagblas_cl_ztpsv(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_hger(const argument *a, const venue *on) {
    return dagblas_cl_hger(a[0].option, a[1].size, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sger(const argument *a, const venue *on) {
    return dagblas_cl_sger(a[0].option, a[1].size, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dger(const argument *a, const venue *on) {
    return dagblas_cl_dger(a[0].option, a[1].size, a[2].size, a[3].as_double, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cgeru(const argument *a, const venue *on) {
    return dagblas_cl_cgeru(a[0].option, a[1].size, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zgeru(const argument *a, const venue *on) {
    return dagblas_cl_zgeru(a[0].option, a[1].size, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cgerc(const argument *a, const venue *on) {
    return dagblas_cl_cgerc(a[0].option, a[1].size, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zgerc(const argument *a, const venue *on) {
    return dagblas_cl_zgerc(a[0].option, a[1].size, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hsyr(const argument *a, const venue *on) {
    return dagblas_cl_hsyr(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_ssyr(const argument *a, const venue *on) {
    return dagblas_cl_ssyr(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dsyr(const argument *a, const venue *on) {
    return dagblas_cl_dsyr(a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_hspr(const argument *a, const venue *on) {
    return dagblas_cl_hspr(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_sspr(const argument *a, const venue *on) {
    return dagblas_cl_sspr(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dspr(const argument *a, const venue *on) {
    return dagblas_cl_dspr(a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_cher(const argument *a, const venue *on) {
    return dagblas_cl_cher(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_zher(const argument *a, const venue *on) {
    return dagblas_cl_zher(a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_chpr(const argument *a, const venue *on) {
    return dagblas_cl_chpr(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zhpr(const argument *a, const venue *on) {
    return dagblas_cl_zhpr(a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hsyr2(const argument *a, const venue *on) {
    return dagblas_cl_hsyr2(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ssyr2(const argument *a, const venue *on) {
    return dagblas_cl_ssyr2(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dsyr2(const argument *a, const venue *on) {
    return dagblas_cl_dsyr2(a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hspr2(const argument *a, const venue *on) {
    return dagblas_cl_hspr2(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sspr2(const argument *a, const venue *on) {
    return dagblas_cl_sspr2(a[0].option, a[1].option, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dspr2(const argument *a, const venue *on) {
    return dagblas_cl_dspr2(a[0].option, a[1].option, a[2].size, a[3].as_double, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cher2(const argument *a, const venue *on) {
    return dagblas_cl_cher2(a[0].option, a[1].option, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zher2(const argument *a, const venue *on) {
    return dagblas_cl_zher2(a[0].option, a[1].option, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_chpr2(const argument *a, const venue *on) {
    return dagblas_cl_chpr2(a[0].option, a[1].option, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zhpr2(const argument *a, const venue *on) {
    return dagblas_cl_zhpr2(a[0].option, a[1].option, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hgemm(const argument *a, const venue *on) {
    return dagblas_cl_hgemm(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size, a[5].size,
        a[6].as_float, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset, a[8].step,
        a[9].as_float, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_sgemm(const argument *a, const venue *on) {
    return dagblas_cl_sgemm(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size, a[5].size,
        a[6].as_float, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset, a[8].step,
        a[9].as_float, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dgemm(const argument *a, const venue *on) {
    return dagblas_cl_dgemm(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size, a[5].size,
        a[6].as_double, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset, a[8].step,
        a[9].as_double, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_cgemm(const argument *a, const venue *on) {
    return dagblas_cl_cgemm(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size, a[5].size,
        a[6].address, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset, a[8].step,
        a[9].address, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_zgemm(const argument *a, const venue *on) {
    return dagblas_cl_zgemm(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size, a[5].size,
        a[6].address, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset, a[8].step,
        a[9].address, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_hgemmt(const argument *a, const venue *on) {
    return dagblas_cl_hgemmt(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].as_float, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset,
        a[8].step, a[9].as_float, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_sgemmt(const argument *a, const venue *on) {
    return dagblas_cl_sgemmt(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].as_float, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset,
        a[8].step, a[9].as_float, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dgemmt(const argument *a, const venue *on) {
    return dagblas_cl_dgemmt(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].as_double, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset,
        a[8].step, a[9].as_double, a[10].buffer, a[10].offset, a[10].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cgemmt(const argument *a, const venue *on) {
    return dagblas_cl_cgemmt(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset,
        a[8].step, a[9].address, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_zgemmt(const argument *a, const venue *on) {
    return dagblas_cl_zgemmt(a[0].option, a[1].option, a[2].option, a[3].option, a[4].size,
        a[5].size, a[6].address, a[7].buffer, a[7].offset, a[7].step, a[8].buffer, a[8].offset,
        a[8].step, a[9].address, a[10].buffer, a[10].offset, a[10].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_hsymm(const argument *a, const venue *on) {
    return dagblas_cl_hsymm(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].as_float, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_ssymm(const argument *a, const venue *on) {
    return dagblas_cl_ssymm(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].as_float, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dsymm(const argument *a, const venue *on) {
    return dagblas_cl_dsymm(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_double, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].as_double, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_csymm(const argument *a, const venue *on) {
    return dagblas_cl_csymm(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].address, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zsymm(const argument *a, const venue *on) {
    return dagblas_cl_zsymm(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].address, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_chemm(const argument *a, const venue *on) {
    return dagblas_cl_chemm(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].address, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zhemm(const argument *a, const venue *on) {
    return dagblas_cl_zhemm(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].address, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hsyrk(const argument *a, const venue *on) {
    return dagblas_cl_hsyrk(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].buffer, a[6].offset, a[6].step, a[7].as_float, a[8].buffer, a[8].offset,
        a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ssyrk(const argument *a, const venue *on) {
    return dagblas_cl_ssyrk(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].buffer, a[6].offset, a[6].step, a[7].as_float, a[8].buffer, a[8].offset,
        a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dsyrk(const argument *a, const venue *on) {
    return dagblas_cl_dsyrk(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_double, a[6].buffer, a[6].offset, a[6].step, a[7].as_double, a[8].buffer,
        a[8].offset, a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_csyrk(const argument *a, const venue *on) {
    return dagblas_cl_csyrk(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, a[7].address, a[8].buffer, a[8].offset,
        a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zsyrk(const argument *a, const venue *on) {
    return dagblas_cl_zsyrk(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, a[7].address, a[8].buffer, a[8].offset,
        a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cherk(const argument *a, const venue *on) {
    return dagblas_cl_cherk(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].buffer, a[6].offset, a[6].step, a[7].as_float, a[8].buffer, a[8].offset,
        a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zherk(const argument *a, const venue *on) {
    return dagblas_cl_zherk(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_double, a[6].buffer, a[6].offset, a[6].step, a[7].as_double, a[8].buffer,
        a[8].offset, a[8].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hsyr2k(const argument *a, const venue *on) {
    return dagblas_cl_hsyr2k(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].as_float, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_ssyr2k(const argument *a, const venue *on) {
    return dagblas_cl_ssyr2k(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].as_float, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dsyr2k(const argument *a, const venue *on) {
    return dagblas_cl_dsyr2k(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_double, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].as_double, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_csyr2k(const argument *a, const venue *on) {
    return dagblas_cl_csyr2k(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].address, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zsyr2k(const argument *a, const venue *on) {
    return dagblas_cl_zsyr2k(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].address, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_cher2k(const argument *a, const venue *on) {
    return dagblas_cl_cher2k(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].as_float, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_zher2k(const argument *a, const venue *on) {
    return dagblas_cl_zher2k(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, a[7].buffer, a[7].offset, a[7].step,
        a[8].as_double, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_htrmm(const argument *a, const venue *on) {
    return dagblas_cl_htrmm(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].as_float, a[8].buffer, a[8].offset, a[8].step, a[9].buffer,
        a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_strmm(const argument *a, const venue *on) {
    return dagblas_cl_strmm(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].as_float, a[8].buffer, a[8].offset, a[8].step, a[9].buffer,
        a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dtrmm(const argument *a, const venue *on) {
    return dagblas_cl_dtrmm(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].as_double, a[8].buffer, a[8].offset, a[8].step, a[9].buffer,
        a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ctrmm(const argument *a, const venue *on) {
    return dagblas_cl_ctrmm(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].buffer, a[8].offset, a[8].step, a[9].buffer,
        a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ztrmm(const argument *a, const venue *on) {
    return dagblas_cl_ztrmm(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].buffer, a[8].offset, a[8].step, a[9].buffer,
        a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_htrsm(const argument *a, const venue *on) {
    return dagblas_cl_htrsm(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].as_float, a[8].buffer, a[8].offset, a[8].step, a[9].buffer,
        a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_strsm(const argument *a, const venue *on) {
    return dagblas_cl_strsm(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].as_float, a[8].buffer, a[8].offset, a[8].step, a[9].buffer,
        a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dtrsm(const argument *a, const venue *on) {
    return dagblas_cl_dtrsm(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].as_double, a[8].buffer, a[8].offset, a[8].step, a[9].buffer,
        a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ctrsm(const argument *a, const venue *on) {
    return dagblas_cl_ctrsm(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].buffer, a[8].offset, a[8].step, a[9].buffer,
        a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ztrsm(const argument *a, const venue *on) {
    return dagblas_cl_ztrsm(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].buffer, a[8].offset, a[8].step, a[9].buffer,
        a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_homatcopy(const argument *a, const venue *on) {
    return dagblas_cl_homatcopy(a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_somatcopy(const argument *a, const venue *on) {
    return dagblas_cl_somatcopy(a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_domatcopy(const argument *a, const venue *on) {
    return dagblas_cl_domatcopy(a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_double,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_comatcopy(const argument *a, const venue *on) {
    return dagblas_cl_comatcopy(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zomatcopy(const argument *a, const venue *on) {
    return dagblas_cl_zomatcopy(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset, a[6].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hcopy_matrix(const argument *a, const venue *on) {
    return dagblas_cl_hcopy_matrix(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_scopy_matrix(const argument *a, const venue *on) {
    return dagblas_cl_scopy_matrix(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dcopy_matrix(const argument *a, const venue *on) {
    return dagblas_cl_dcopy_matrix(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_ccopy_matrix(const argument *a, const venue *on) {
    return dagblas_cl_ccopy_matrix(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zcopy_matrix(const argument *a, const venue *on) {
    return dagblas_cl_zcopy_matrix(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hfill(const argument *a, const venue *on) {
    return dagblas_cl_hfill(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sfill(const argument *a, const venue *on) {
    return dagblas_cl_sfill(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dfill(const argument *a, const venue *on) {
    return dagblas_cl_dfill(a[0].size, a[1].as_double, a[2].buffer, a[2].offset, a[2].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cfill(const argument *a, const venue *on) {
    return dagblas_cl_cfill(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[2].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zfill(const argument *a, const venue *on) {
    return dagblas_cl_zfill(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[2].step, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hfill_matrix(const argument *a, const venue *on) {
    return dagblas_cl_hfill_matrix(a[0].option, a[1].size, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sfill_matrix(const argument *a, const venue *on) {
    return dagblas_cl_sfill_matrix(a[0].option, a[1].size, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dfill_matrix(const argument *a, const venue *on) {
    return dagblas_cl_dfill_matrix(a[0].option, a[1].size, a[2].size, a[3].as_double, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cfill_matrix(const argument *a, const venue *on) {
    return dagblas_cl_cfill_matrix(a[0].option, a[1].size, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zfill_matrix(const argument *a, const venue *on) {
    return dagblas_cl_zfill_matrix(a[0].option, a[1].size, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hgeam(const argument *a, const venue *on) {
    return dagblas_cl_hgeam(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].buffer, a[6].offset, a[6].step, a[7].as_float, a[8].buffer, a[8].offset,
        a[8].step, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_sgeam(const argument *a, const venue *on) {
    return dagblas_cl_sgeam(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_float, a[6].buffer, a[6].offset, a[6].step, a[7].as_float, a[8].buffer, a[8].offset,
        a[8].step, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dgeam(const argument *a, const venue *on) {
    return dagblas_cl_dgeam(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].as_double, a[6].buffer, a[6].offset, a[6].step, a[7].as_double, a[8].buffer,
        a[8].offset, a[8].step, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_cgeam(const argument *a, const venue *on) {
    return dagblas_cl_cgeam(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, a[7].address, a[8].buffer, a[8].offset,
        a[8].step, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zgeam(const argument *a, const venue *on) {
    return dagblas_cl_zgeam(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, a[7].address, a[8].buffer, a[8].offset,
        a[8].step, a[9].buffer, a[9].offset, a[9].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hdgmm(const argument *a, const venue *on) {
    return dagblas_cl_hdgmm(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sdgmm(const argument *a, const venue *on) {
    return dagblas_cl_sdgmm(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ddgmm(const argument *a, const venue *on) {
    return dagblas_cl_ddgmm(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cdgmm(const argument *a, const venue *on) {
    return dagblas_cl_cdgmm(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zdgmm(const argument *a, const venue *on) {
    return dagblas_cl_zdgmm(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hdgsm(const argument *a, const venue *on) {
    return dagblas_cl_hdgsm(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sdgsm(const argument *a, const venue *on) {
    return dagblas_cl_sdgsm(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ddgsm(const argument *a, const venue *on) {
    return dagblas_cl_ddgsm(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cdgsm(const argument *a, const venue *on) {
    return dagblas_cl_cdgsm(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zdgsm(const argument *a, const venue *on) {
    return dagblas_cl_zdgsm(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        a[6].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hlaset(const argument *a, const venue *on) {
    return dagblas_cl_hlaset(a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].as_float, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_slaset(const argument *a, const venue *on) {
    return dagblas_cl_slaset(a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_float,
        a[5].as_float, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dlaset(const argument *a, const venue *on) {
    return dagblas_cl_dlaset(a[0].option, a[1].option, a[2].size, a[3].size, a[4].as_double,
        a[5].as_double, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_claset(const argument *a, const venue *on) {
    return dagblas_cl_claset(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zlaset(const argument *a, const venue *on) {
    return dagblas_cl_zlaset(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].address, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hfill_diagonal(const argument *a, const venue *on) {
    return dagblas_cl_hfill_diagonal(a[0].option, a[1].size, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sfill_diagonal(const argument *a, const venue *on) {
    return dagblas_cl_sfill_diagonal(a[0].option, a[1].size, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dfill_diagonal(const argument *a, const venue *on) {
    return dagblas_cl_dfill_diagonal(a[0].option, a[1].size, a[2].size, a[3].as_double, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cfill_diagonal(const argument *a, const venue *on) {
    return dagblas_cl_cfill_diagonal(a[0].option, a[1].size, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zfill_diagonal(const argument *a, const venue *on) {
    return dagblas_cl_zfill_diagonal(a[0].option, a[1].size, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hshift_diagonal(const argument *a, const venue *on) {
    return dagblas_cl_hshift_diagonal(a[0].option, a[1].size, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sshift_diagonal(const argument *a, const venue *on) {
    return dagblas_cl_sshift_diagonal(a[0].option, a[1].size, a[2].size, a[3].as_float, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dshift_diagonal(const argument *a, const venue *on) {
    return dagblas_cl_dshift_diagonal(a[0].option, a[1].size, a[2].size, a[3].as_double,
        a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cshift_diagonal(const argument *a, const venue *on) {
    return dagblas_cl_cshift_diagonal(a[0].option, a[1].size, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zshift_diagonal(const argument *a, const venue *on) {
    return dagblas_cl_zshift_diagonal(a[0].option, a[1].size, a[2].size, a[3].address, a[4].buffer,
        a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hlange(const argument *a, const venue *on) {
    return dagblas_cl_hlange(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_slange(const argument *a, const venue *on) {
    return dagblas_cl_slange(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dlange(const argument *a, const venue *on) {
    return dagblas_cl_dlange(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_clange(const argument *a, const venue *on) {
    return dagblas_cl_clange(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zlange(const argument *a, const venue *on) {
    return dagblas_cl_zlange(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hnrm2_cols(const argument *a, const venue *on) {
    return dagblas_cl_hnrm2_cols(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_snrm2_cols(const argument *a, const venue *on) {
    return dagblas_cl_snrm2_cols(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dnrm2_cols(const argument *a, const venue *on) {
    return dagblas_cl_dnrm2_cols(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_scnrm2_cols(const argument *a, const venue *on) {
    return dagblas_cl_scnrm2_cols(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dznrm2_cols(const argument *a, const venue *on) {
    return dagblas_cl_dznrm2_cols(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hdot_matrix(const argument *a, const venue *on) {
    return dagblas_cl_hdot_matrix(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sdot_matrix(const argument *a, const venue *on) {
    return dagblas_cl_sdot_matrix(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ddot_matrix(const argument *a, const venue *on) {
    return dagblas_cl_ddot_matrix(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cdotu_matrix(const argument *a, const venue *on) {
    return dagblas_cl_cdotu_matrix(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zdotu_matrix(const argument *a, const venue *on) {
    return dagblas_cl_zdotu_matrix(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cdotc_matrix(const argument *a, const venue *on) {
    return dagblas_cl_cdotc_matrix(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zdotc_matrix(const argument *a, const venue *on) {
    return dagblas_cl_zdotc_matrix(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_slag2h(const argument *a, const venue *on) {
    return dagblas_cl_slag2h(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dlag2h(const argument *a, const venue *on) {
    return dagblas_cl_dlag2h(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hlag2s(const argument *a, const venue *on) {
    return dagblas_cl_hlag2s(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dlag2s(const argument *a, const venue *on) {
    return dagblas_cl_dlag2s(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hlag2d(const argument *a, const venue *on) {
    return dagblas_cl_hlag2d(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_slag2d(const argument *a, const venue *on) {
    return dagblas_cl_slag2d(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zlag2c(const argument *a, const venue *on) {
    return dagblas_cl_zlag2c(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_clag2z(const argument *a, const venue *on) {
    return dagblas_cl_clag2z(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[4].step, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hhad(const argument *a, const venue *on) {
    return dagblas_cl_hhad(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[3].step, a[4].as_float, a[5].buffer, a[5].offset, a[5].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_shad(const argument *a, const venue *on) {
    return dagblas_cl_shad(a[0].size, a[1].as_float, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[3].step, a[4].as_float, a[5].buffer, a[5].offset, a[5].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dhad(const argument *a, const venue *on) {
    return dagblas_cl_dhad(a[0].size, a[1].as_double, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[3].step, a[4].as_double, a[5].buffer, a[5].offset, a[5].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_chad(const argument *a, const venue *on) {
    return dagblas_cl_chad(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[3].step, a[4].address, a[5].buffer, a[5].offset, a[5].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zhad(const argument *a, const venue *on) {
    return dagblas_cl_zhad(a[0].size, a[1].address, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[3].step, a[4].address, a[5].buffer, a[5].offset, a[5].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hlaswp(const argument *a, const venue *on) {
    return dagblas_cl_hlaswp(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].size, a[5].size, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_slaswp(const argument *a, const venue *on) {
    return dagblas_cl_slaswp(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].size, a[5].size, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dlaswp(const argument *a, const venue *on) {
    return dagblas_cl_dlaswp(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].size, a[5].size, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_claswp(const argument *a, const venue *on) {
    return dagblas_cl_claswp(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].size, a[5].size, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_zlaswp(const argument *a, const venue *on) {
    return dagblas_cl_zlaswp(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].size, a[5].size, a[6].buffer, a[6].offset, a[6].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_him2col(const argument *a, const venue *on) {
    return dagblas_cl_him2col(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].buffer,
        a[12].offset, a[13].buffer, a[13].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_sim2col(const argument *a, const venue *on) {
    return dagblas_cl_sim2col(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].buffer,
        a[12].offset, a[13].buffer, a[13].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dim2col(const argument *a, const venue *on) {
    return dagblas_cl_dim2col(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].buffer,
        a[12].offset, a[13].buffer, a[13].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_cim2col(const argument *a, const venue *on) {
    return dagblas_cl_cim2col(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].buffer,
        a[12].offset, a[13].buffer, a[13].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zim2col(const argument *a, const venue *on) {
    return dagblas_cl_zim2col(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].buffer,
        a[12].offset, a[13].buffer, a[13].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hcol2im(const argument *a, const venue *on) {
    return dagblas_cl_hcol2im(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].buffer,
        a[12].offset, a[13].buffer, a[13].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_scol2im(const argument *a, const venue *on) {
    return dagblas_cl_scol2im(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].buffer,
        a[12].offset, a[13].buffer, a[13].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dcol2im(const argument *a, const venue *on) {
    return dagblas_cl_dcol2im(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].buffer,
        a[12].offset, a[13].buffer, a[13].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_ccol2im(const argument *a, const venue *on) {
    return dagblas_cl_ccol2im(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].buffer,
        a[12].offset, a[13].buffer, a[13].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zcol2im(const argument *a, const venue *on) {
    return dagblas_cl_zcol2im(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].buffer,
        a[12].offset, a[13].buffer, a[13].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hconvgemm(const argument *a, const venue *on) {
    return dagblas_cl_hconvgemm(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].size, a[13].size,
        a[14].buffer, a[14].offset, a[15].buffer, a[15].offset, a[16].buffer, a[16].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sconvgemm(const argument *a, const venue *on) {
    return dagblas_cl_sconvgemm(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].size, a[13].size,
        a[14].buffer, a[14].offset, a[15].buffer, a[15].offset, a[16].buffer, a[16].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dconvgemm(const argument *a, const venue *on) {
    return dagblas_cl_dconvgemm(a[0].option, a[1].size, a[2].size, a[3].size, a[4].size, a[5].size,
        a[6].size, a[7].size, a[8].size, a[9].size, a[10].size, a[11].size, a[12].size, a[13].size,
        a[14].buffer, a[14].offset, a[15].buffer, a[15].offset, a[16].buffer, a[16].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_haxpy_batch(const argument *a, const venue *on) {
    return dagblas_cl_haxpy_batch(a[0].size, a[1].address, a[2].buffer, a[2].offsets, a[2].step,
        a[3].buffer, a[3].offsets, a[3].step, a[4].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_saxpy_batch(const argument *a, const venue *on) {
    return dagblas_cl_saxpy_batch(a[0].size, a[1].address, a[2].buffer, a[2].offsets, a[2].step,
        a[3].buffer, a[3].offsets, a[3].step, a[4].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_daxpy_batch(const argument *a, const venue *on) {
    return dagblas_cl_daxpy_batch(a[0].size, a[1].address, a[2].buffer, a[2].offsets, a[2].step,
        a[3].buffer, a[3].offsets, a[3].step, a[4].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_caxpy_batch(const argument *a, const venue *on) {
    return dagblas_cl_caxpy_batch(a[0].size, a[1].address, a[2].buffer, a[2].offsets, a[2].step,
        a[3].buffer, a[3].offsets, a[3].step, a[4].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zaxpy_batch(const argument *a, const venue *on) {
    return dagblas_cl_zaxpy_batch(a[0].size, a[1].address, a[2].buffer, a[2].offsets, a[2].step,
        a[3].buffer, a[3].offsets, a[3].step, a[4].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_haxpy_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_haxpy_batch_strided(a[0].size, a[1].as_float, a[2].buffer, a[2].offset,
        a[2].step, a[2].stride, a[3].buffer, a[3].offset, a[3].step, a[3].stride, a[4].size,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_saxpy_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_saxpy_batch_strided(a[0].size, a[1].as_float, a[2].buffer, a[2].offset,
        a[2].step, a[2].stride, a[3].buffer, a[3].offset, a[3].step, a[3].stride, a[4].size,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_daxpy_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_daxpy_batch_strided(a[0].size, a[1].as_double, a[2].buffer, a[2].offset,
        a[2].step, a[2].stride, a[3].buffer, a[3].offset, a[3].step, a[3].stride, a[4].size,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_caxpy_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_caxpy_batch_strided(a[0].size, a[1].address, a[2].buffer, a[2].offset,
        a[2].step, a[2].stride, a[3].buffer, a[3].offset, a[3].step, a[3].stride, a[4].size,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zaxpy_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_zaxpy_batch_strided(a[0].size, a[1].address, a[2].buffer, a[2].offset,
        a[2].step, a[2].stride, a[3].buffer, a[3].offset, a[3].step, a[3].stride, a[4].size,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hgemv_batch(const argument *a, const venue *on) {
    return dagblas_cl_hgemv_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].buffer, a[5].offsets, a[5].step, a[6].buffer, a[6].offsets, a[6].step, a[7].address,
        a[8].buffer, a[8].offsets, a[8].step, a[9].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_sgemv_batch(const argument *a, const venue *on) {
    return dagblas_cl_sgemv_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].buffer, a[5].offsets, a[5].step, a[6].buffer, a[6].offsets, a[6].step, a[7].address,
        a[8].buffer, a[8].offsets, a[8].step, a[9].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dgemv_batch(const argument *a, const venue *on) {
    return dagblas_cl_dgemv_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].buffer, a[5].offsets, a[5].step, a[6].buffer, a[6].offsets, a[6].step, a[7].address,
        a[8].buffer, a[8].offsets, a[8].step, a[9].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_cgemv_batch(const argument *a, const venue *on) {
    return dagblas_cl_cgemv_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].buffer, a[5].offsets, a[5].step, a[6].buffer, a[6].offsets, a[6].step, a[7].address,
        a[8].buffer, a[8].offsets, a[8].step, a[9].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zgemv_batch(const argument *a, const venue *on) {
    return dagblas_cl_zgemv_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].address,
        a[5].buffer, a[5].offsets, a[5].step, a[6].buffer, a[6].offsets, a[6].step, a[7].address,
        a[8].buffer, a[8].offsets, a[8].step, a[9].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_hgemv_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_hgemv_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].as_float, a[5].buffer, a[5].offset, a[5].step, a[5].stride, a[6].buffer, a[6].offset,
        a[6].step, a[6].stride, a[7].as_float, a[8].buffer, a[8].offset, a[8].step, a[8].stride,
        a[9].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sgemv_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_sgemv_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].as_float, a[5].buffer, a[5].offset, a[5].step, a[5].stride, a[6].buffer, a[6].offset,
        a[6].step, a[6].stride, a[7].as_float, a[8].buffer, a[8].offset, a[8].step, a[8].stride,
        a[9].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dgemv_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_dgemv_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].as_double, a[5].buffer, a[5].offset, a[5].step, a[5].stride, a[6].buffer, a[6].offset,
        a[6].step, a[6].stride, a[7].as_double, a[8].buffer, a[8].offset, a[8].step, a[8].stride,
        a[9].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cgemv_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_cgemv_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[5].buffer, a[5].offset, a[5].step, a[5].stride, a[6].buffer, a[6].offset,
        a[6].step, a[6].stride, a[7].address, a[8].buffer, a[8].offset, a[8].step, a[8].stride,
        a[9].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zgemv_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_zgemv_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].address, a[5].buffer, a[5].offset, a[5].step, a[5].stride, a[6].buffer, a[6].offset,
        a[6].step, a[6].stride, a[7].address, a[8].buffer, a[8].offset, a[8].step, a[8].stride,
        a[9].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hgemm_batch(const argument *a, const venue *on) {
    return dagblas_cl_hgemm_batch(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].buffer, a[7].offsets, a[7].step, a[8].buffer, a[8].offsets,
        a[8].step, a[9].address, a[10].buffer, a[10].offsets, a[10].step, a[11].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sgemm_batch(const argument *a, const venue *on) {
    return dagblas_cl_sgemm_batch(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].buffer, a[7].offsets, a[7].step, a[8].buffer, a[8].offsets,
        a[8].step, a[9].address, a[10].buffer, a[10].offsets, a[10].step, a[11].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dgemm_batch(const argument *a, const venue *on) {
    return dagblas_cl_dgemm_batch(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].buffer, a[7].offsets, a[7].step, a[8].buffer, a[8].offsets,
        a[8].step, a[9].address, a[10].buffer, a[10].offsets, a[10].step, a[11].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cgemm_batch(const argument *a, const venue *on) {
    return dagblas_cl_cgemm_batch(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].buffer, a[7].offsets, a[7].step, a[8].buffer, a[8].offsets,
        a[8].step, a[9].address, a[10].buffer, a[10].offsets, a[10].step, a[11].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zgemm_batch(const argument *a, const venue *on) {
    return dagblas_cl_zgemm_batch(a[0].option, a[1].option, a[2].option, a[3].size, a[4].size,
        a[5].size, a[6].address, a[7].buffer, a[7].offsets, a[7].step, a[8].buffer, a[8].offsets,
        a[8].step, a[9].address, a[10].buffer, a[10].offsets, a[10].step, a[11].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hgemm_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_hgemm_batch_strided(a[0].option, a[1].option, a[2].option, a[3].size,
        a[4].size, a[5].size, a[6].as_float, a[7].buffer, a[7].offset, a[7].step, a[7].stride,
        a[8].buffer, a[8].offset, a[8].step, a[8].stride, a[9].as_float, a[10].buffer, a[10].offset,
        a[10].step, a[10].stride, a[11].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_sgemm_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_sgemm_batch_strided(a[0].option, a[1].option, a[2].option, a[3].size,
        a[4].size, a[5].size, a[6].as_float, a[7].buffer, a[7].offset, a[7].step, a[7].stride,
        a[8].buffer, a[8].offset, a[8].step, a[8].stride, a[9].as_float, a[10].buffer, a[10].offset,
        a[10].step, a[10].stride, a[11].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dgemm_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_dgemm_batch_strided(a[0].option, a[1].option, a[2].option, a[3].size,
        a[4].size, a[5].size, a[6].as_double, a[7].buffer, a[7].offset, a[7].step, a[7].stride,
        a[8].buffer, a[8].offset, a[8].step, a[8].stride, a[9].as_double, a[10].buffer,
        a[10].offset, a[10].step, a[10].stride, a[11].size, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_cgemm_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_cgemm_batch_strided(a[0].option, a[1].option, a[2].option, a[3].size,
        a[4].size, a[5].size, a[6].address, a[7].buffer, a[7].offset, a[7].step, a[7].stride,
        a[8].buffer, a[8].offset, a[8].step, a[8].stride, a[9].address, a[10].buffer, a[10].offset,
        a[10].step, a[10].stride, a[11].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zgemm_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_zgemm_batch_strided(a[0].option, a[1].option, a[2].option, a[3].size,
        a[4].size, a[5].size, a[6].address, a[7].buffer, a[7].offset, a[7].step, a[7].stride,
        a[8].buffer, a[8].offset, a[8].step, a[8].stride, a[9].address, a[10].buffer, a[10].offset,
        a[10].step, a[10].stride, a[11].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_htrsm_batch(const argument *a, const venue *on) {
    return dagblas_cl_htrsm_batch(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].buffer, a[8].offsets, a[8].step, a[9].buffer,
        a[9].offsets, a[9].step, a[10].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_strsm_batch(const argument *a, const venue *on) {
    return dagblas_cl_strsm_batch(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].buffer, a[8].offsets, a[8].step, a[9].buffer,
        a[9].offsets, a[9].step, a[10].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dtrsm_batch(const argument *a, const venue *on) {
    return dagblas_cl_dtrsm_batch(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].buffer, a[8].offsets, a[8].step, a[9].buffer,
        a[9].offsets, a[9].step, a[10].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ctrsm_batch(const argument *a, const venue *on) {
    return dagblas_cl_ctrsm_batch(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].buffer, a[8].offsets, a[8].step, a[9].buffer,
        a[9].offsets, a[9].step, a[10].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ztrsm_batch(const argument *a, const venue *on) {
    return dagblas_cl_ztrsm_batch(a[0].option, a[1].option, a[2].option, a[3].option, a[4].option,
        a[5].size, a[6].size, a[7].address, a[8].buffer, a[8].offsets, a[8].step, a[9].buffer,
        a[9].offsets, a[9].step, a[10].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_htrsm_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_htrsm_batch_strided(a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].as_float, a[8].buffer, a[8].offset, a[8].step,
        a[8].stride, a[9].buffer, a[9].offset, a[9].step, a[9].stride, a[10].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_strsm_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_strsm_batch_strided(a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].as_float, a[8].buffer, a[8].offset, a[8].step,
        a[8].stride, a[9].buffer, a[9].offset, a[9].step, a[9].stride, a[10].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dtrsm_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_dtrsm_batch_strided(a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].as_double, a[8].buffer, a[8].offset, a[8].step,
        a[8].stride, a[9].buffer, a[9].offset, a[9].step, a[9].stride, a[10].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ctrsm_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_ctrsm_batch_strided(a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].address, a[8].buffer, a[8].offset, a[8].step,
        a[8].stride, a[9].buffer, a[9].offset, a[9].step, a[9].stride, a[10].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_ztrsm_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_ztrsm_batch_strided(a[0].option, a[1].option, a[2].option, a[3].option,
        a[4].option, a[5].size, a[6].size, a[7].address, a[8].buffer, a[8].offset, a[8].step,
        a[8].stride, a[9].buffer, a[9].offset, a[9].step, a[9].stride, a[10].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_hgemm_batch_grouped(const argument *a, const venue *on) {
    return dagblas_cl_hgemm_batch_grouped(a[0].option, a[1].address, a[2].address, a[3].address,
        a[4].address, a[5].address, a[6].address, a[7].buffer, a[7].offsets, a[7].steps,
        a[8].buffer, a[8].offsets, a[8].steps, a[9].address, a[10].buffer, a[10].offsets,
        a[10].steps, a[11].size, a[12].address, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_sgemm_batch_grouped(const argument *a, const venue *on) {
    return dagblas_cl_sgemm_batch_grouped(a[0].option, a[1].address, a[2].address, a[3].address,
        a[4].address, a[5].address, a[6].address, a[7].buffer, a[7].offsets, a[7].steps,
        a[8].buffer, a[8].offsets, a[8].steps, a[9].address, a[10].buffer, a[10].offsets,
        a[10].steps, a[11].size, a[12].address, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dgemm_batch_grouped(const argument *a, const venue *on) {
    return dagblas_cl_dgemm_batch_grouped(a[0].option, a[1].address, a[2].address, a[3].address,
        a[4].address, a[5].address, a[6].address, a[7].buffer, a[7].offsets, a[7].steps,
        a[8].buffer, a[8].offsets, a[8].steps, a[9].address, a[10].buffer, a[10].offsets,
        a[10].steps, a[11].size, a[12].address, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_cgemm_batch_grouped(const argument *a, const venue *on) {
    return dagblas_cl_cgemm_batch_grouped(a[0].option, a[1].address, a[2].address, a[3].address,
        a[4].address, a[5].address, a[6].address, a[7].buffer, a[7].offsets, a[7].steps,
        a[8].buffer, a[8].offsets, a[8].steps, a[9].address, a[10].buffer, a[10].offsets,
        a[10].steps, a[11].size, a[12].address, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zgemm_batch_grouped(const argument *a, const venue *on) {
    return dagblas_cl_zgemm_batch_grouped(a[0].option, a[1].address, a[2].address, a[3].address,
        a[4].address, a[5].address, a[6].address, a[7].buffer, a[7].offsets, a[7].steps,
        a[8].buffer, a[8].offsets, a[8].steps, a[9].address, a[10].buffer, a[10].offsets,
        a[10].steps, a[11].size, a[12].address, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_spotrf(const argument *a, const venue *on) {
    return dagblas_cl_spotrf(a[0].option, a[1].option, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dpotrf(const argument *a, const venue *on) {
    return dagblas_cl_dpotrf(a[0].option, a[1].option, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cpotrf(const argument *a, const venue *on) {
    return dagblas_cl_cpotrf(a[0].option, a[1].option, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zpotrf(const argument *a, const venue *on) {
    return dagblas_cl_zpotrf(a[0].option, a[1].option, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_spotrs(const argument *a, const venue *on) {
    return dagblas_cl_spotrs(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dpotrs(const argument *a, const venue *on) {
    return dagblas_cl_dpotrs(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_cpotrs(const argument *a, const venue *on) {
    return dagblas_cl_cpotrs(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_zpotrs(const argument *a, const venue *on) {
    return dagblas_cl_zpotrs(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_sposv(const argument *a, const venue *on) {
    return dagblas_cl_sposv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dposv(const argument *a, const venue *on) {
    return dagblas_cl_dposv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cposv(const argument *a, const venue *on) {
    return dagblas_cl_cposv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zposv(const argument *a, const venue *on) {
    return dagblas_cl_zposv(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_spotri(const argument *a, const venue *on) {
    return dagblas_cl_spotri(a[0].option, a[1].option, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dpotri(const argument *a, const venue *on) {
    return dagblas_cl_dpotri(a[0].option, a[1].option, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cpotri(const argument *a, const venue *on) {
    return dagblas_cl_cpotri(a[0].option, a[1].option, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zpotri(const argument *a, const venue *on) {
    return dagblas_cl_zpotri(a[0].option, a[1].option, a[2].size, a[3].buffer, a[3].offset,
        a[3].step, a[4].buffer, a[4].offset, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_strtri(const argument *a, const venue *on) {
    return dagblas_cl_strtri(a[0].option, a[1].option, a[2].option, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dtrtri(const argument *a, const venue *on) {
    return dagblas_cl_dtrtri(a[0].option, a[1].option, a[2].option, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_ctrtri(const argument *a, const venue *on) {
    return dagblas_cl_ctrtri(a[0].option, a[1].option, a[2].option, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_ztrtri(const argument *a, const venue *on) {
    return dagblas_cl_ztrtri(a[0].option, a[1].option, a[2].option, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_sgetrf(const argument *a, const venue *on) {
    return dagblas_cl_sgetrf(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dgetrf(const argument *a, const venue *on) {
    return dagblas_cl_dgetrf(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_cgetrf(const argument *a, const venue *on) {
    return dagblas_cl_cgetrf(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_zgetrf(const argument *a, const venue *on) {
    return dagblas_cl_zgetrf(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_sgetrs(const argument *a, const venue *on) {
    return dagblas_cl_sgetrs(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dgetrs(const argument *a, const venue *on) {
    return dagblas_cl_dgetrs(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cgetrs(const argument *a, const venue *on) {
    return dagblas_cl_cgetrs(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zgetrs(const argument *a, const venue *on) {
    return dagblas_cl_zgetrs(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offset, a[4].step, a[5].buffer, a[5].offset, a[6].buffer, a[6].offset, a[6].step,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sgesv(const argument *a, const venue *on) {
    return dagblas_cl_sgesv(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dgesv(const argument *a, const venue *on) {
    return dagblas_cl_dgesv(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cgesv(const argument *a, const venue *on) {
    return dagblas_cl_cgesv(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zgesv(const argument *a, const venue *on) {
    return dagblas_cl_zgesv(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offset, a[3].step,
        a[4].buffer, a[4].offset, a[5].buffer, a[5].offset, a[5].step, a[6].buffer, a[6].offset,
        on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sgetri(const argument *a, const venue *on) {
    return dagblas_cl_sgetri(a[0].option, a[1].size, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dgetri(const argument *a, const venue *on) {
    return dagblas_cl_dgetri(a[0].option, a[1].size, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_cgetri(const argument *a, const venue *on) {
    return dagblas_cl_cgetri(a[0].option, a[1].size, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_zgetri(const argument *a, const venue *on) {
    return dagblas_cl_zgetri(a[0].option, a[1].size, a[2].buffer, a[2].offset, a[2].step,
        a[3].buffer, a[3].offset, a[4].buffer, a[4].offset, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_spotrf_batch(const argument *a, const venue *on) {
    return dagblas_cl_spotrf_batch(a[0].option, a[1].option, a[2].size, a[3].buffer, a[3].offsets,
        a[3].step, a[4].buffer, a[4].offset, a[5].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_dpotrf_batch(const argument *a, const venue *on) {
    return dagblas_cl_dpotrf_batch(a[0].option, a[1].option, a[2].size, a[3].buffer, a[3].offsets,
        a[3].step, a[4].buffer, a[4].offset, a[5].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_cpotrf_batch(const argument *a, const venue *on) {
    return dagblas_cl_cpotrf_batch(a[0].option, a[1].option, a[2].size, a[3].buffer, a[3].offsets,
        a[3].step, a[4].buffer, a[4].offset, a[5].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_zpotrf_batch(const argument *a, const venue *on) {
    return dagblas_cl_zpotrf_batch(a[0].option, a[1].option, a[2].size, a[3].buffer, a[3].offsets,
        a[3].step, a[4].buffer, a[4].offset, a[5].size, on->queue, on->wait_count, on->wait_list,
        on->event); }
static dagblas_status call_spotrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_spotrf_batch_strided(a[0].option, a[1].option, a[2].size, a[3].buffer,
        a[3].offset, a[3].step, a[3].stride, a[4].buffer, a[4].offset, a[5].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dpotrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_dpotrf_batch_strided(a[0].option, a[1].option, a[2].size, a[3].buffer,
        a[3].offset, a[3].step, a[3].stride, a[4].buffer, a[4].offset, a[5].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cpotrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_cpotrf_batch_strided(a[0].option, a[1].option, a[2].size, a[3].buffer,
        a[3].offset, a[3].step, a[3].stride, a[4].buffer, a[4].offset, a[5].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zpotrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_zpotrf_batch_strided(a[0].option, a[1].option, a[2].size, a[3].buffer,
        a[3].offset, a[3].step, a[3].stride, a[4].buffer, a[4].offset, a[5].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_spotrs_batch(const argument *a, const venue *on) {
    return dagblas_cl_spotrs_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offsets, a[4].step, a[5].buffer, a[5].offsets, a[5].step, a[6].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dpotrs_batch(const argument *a, const venue *on) {
    return dagblas_cl_dpotrs_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offsets, a[4].step, a[5].buffer, a[5].offsets, a[5].step, a[6].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cpotrs_batch(const argument *a, const venue *on) {
    return dagblas_cl_cpotrs_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offsets, a[4].step, a[5].buffer, a[5].offsets, a[5].step, a[6].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zpotrs_batch(const argument *a, const venue *on) {
    return dagblas_cl_zpotrs_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offsets, a[4].step, a[5].buffer, a[5].offsets, a[5].step, a[6].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_spotrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_spotrs_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].buffer, a[4].offset, a[4].step, a[4].stride, a[5].buffer, a[5].offset, a[5].step,
        a[5].stride, a[6].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dpotrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_dpotrs_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].buffer, a[4].offset, a[4].step, a[4].stride, a[5].buffer, a[5].offset, a[5].step,
        a[5].stride, a[6].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cpotrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_cpotrs_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].buffer, a[4].offset, a[4].step, a[4].stride, a[5].buffer, a[5].offset, a[5].step,
        a[5].stride, a[6].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zpotrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_zpotrs_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].buffer, a[4].offset, a[4].step, a[4].stride, a[5].buffer, a[5].offset, a[5].step,
        a[5].stride, a[6].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sgetrf_batch(const argument *a, const venue *on) {
    return dagblas_cl_sgetrf_batch(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offsets,
        a[3].step, a[4].buffer, a[4].offsets, a[5].buffer, a[5].offset, a[6].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dgetrf_batch(const argument *a, const venue *on) {
    return dagblas_cl_dgetrf_batch(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offsets,
        a[3].step, a[4].buffer, a[4].offsets, a[5].buffer, a[5].offset, a[6].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cgetrf_batch(const argument *a, const venue *on) {
    return dagblas_cl_cgetrf_batch(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offsets,
        a[3].step, a[4].buffer, a[4].offsets, a[5].buffer, a[5].offset, a[6].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zgetrf_batch(const argument *a, const venue *on) {
    return dagblas_cl_zgetrf_batch(a[0].option, a[1].size, a[2].size, a[3].buffer, a[3].offsets,
        a[3].step, a[4].buffer, a[4].offsets, a[5].buffer, a[5].offset, a[6].size, on->queue,
        on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sgetrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_sgetrf_batch_strided(a[0].option, a[1].size, a[2].size, a[3].buffer,
        a[3].offset, a[3].step, a[3].stride, a[4].buffer, a[4].offset, a[4].stride, a[5].buffer,
        a[5].offset, a[6].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dgetrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_dgetrf_batch_strided(a[0].option, a[1].size, a[2].size, a[3].buffer,
        a[3].offset, a[3].step, a[3].stride, a[4].buffer, a[4].offset, a[4].stride, a[5].buffer,
        a[5].offset, a[6].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cgetrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_cgetrf_batch_strided(a[0].option, a[1].size, a[2].size, a[3].buffer,
        a[3].offset, a[3].step, a[3].stride, a[4].buffer, a[4].offset, a[4].stride, a[5].buffer,
        a[5].offset, a[6].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zgetrf_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_zgetrf_batch_strided(a[0].option, a[1].size, a[2].size, a[3].buffer,
        a[3].offset, a[3].step, a[3].stride, a[4].buffer, a[4].offset, a[4].stride, a[5].buffer,
        a[5].offset, a[6].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sgetrs_batch(const argument *a, const venue *on) {
    return dagblas_cl_sgetrs_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offsets, a[4].step, a[5].buffer, a[5].offsets, a[6].buffer, a[6].offsets, a[6].step,
        a[7].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_dgetrs_batch(const argument *a, const venue *on) {
    return dagblas_cl_dgetrs_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offsets, a[4].step, a[5].buffer, a[5].offsets, a[6].buffer, a[6].offsets, a[6].step,
        a[7].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_cgetrs_batch(const argument *a, const venue *on) {
    return dagblas_cl_cgetrs_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offsets, a[4].step, a[5].buffer, a[5].offsets, a[6].buffer, a[6].offsets, a[6].step,
        a[7].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_zgetrs_batch(const argument *a, const venue *on) {
    return dagblas_cl_zgetrs_batch(a[0].option, a[1].option, a[2].size, a[3].size, a[4].buffer,
        a[4].offsets, a[4].step, a[5].buffer, a[5].offsets, a[6].buffer, a[6].offsets, a[6].step,
        a[7].size, on->queue, on->wait_count, on->wait_list, on->event); }
static dagblas_status call_sgetrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_sgetrs_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].buffer, a[4].offset, a[4].step, a[4].stride, a[5].buffer, a[5].offset, a[5].stride,
        a[6].buffer, a[6].offset, a[6].step, a[6].stride, a[7].size, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_dgetrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_dgetrs_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].buffer, a[4].offset, a[4].step, a[4].stride, a[5].buffer, a[5].offset, a[5].stride,
        a[6].buffer, a[6].offset, a[6].step, a[6].stride, a[7].size, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_cgetrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_cgetrs_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].buffer, a[4].offset, a[4].step, a[4].stride, a[5].buffer, a[5].offset, a[5].stride,
        a[6].buffer, a[6].offset, a[6].step, a[6].stride, a[7].size, on->queue, on->wait_count,
        on->wait_list, on->event); }
static dagblas_status call_zgetrs_batch_strided(const argument *a, const venue *on) {
    return dagblas_cl_zgetrs_batch_strided(a[0].option, a[1].option, a[2].size, a[3].size,
        a[4].buffer, a[4].offset, a[4].step, a[4].stride, a[5].buffer, a[5].offset, a[5].stride,
        a[6].buffer, a[6].offset, a[6].step, a[6].stride, a[7].size, on->queue, on->wait_count,
        on->wait_list, on->event); }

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
