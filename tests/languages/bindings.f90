! Each way in which the module passes an argument, and the runtime's types and functions.
module steps
  use dagblas
  implicit none
  integer(c_int64_t), parameter :: zero = 0, one = 1, two = 2, three = 3

contains

  subroutine expect(condition, what)
    logical, intent(in) :: condition
    character(*), intent(in) :: what
    if (condition) return
    print '(3a)', what, ' failed. ', dagblas_last_error()
    error stop
  end subroutine

  subroutine ok(status)
    integer(c_int), intent(in) :: status
    call expect(status == DAGBLAS_SUCCESS, dagblas_status_string(status))
  end subroutine

  subroutine scalars_and_results(ctx)
    type(c_ptr), intent(in) :: ctx
    complex(c_double_complex), target :: z(2), dot
    real(c_float), target :: rows(2, 3)
    integer(c_int16_t), target :: half
    integer(c_int64_t), target :: largest
    type(dagblas_request) :: requests(3)
    z = [(1, 2), (3, 4)]
    rows = reshape([1, 9, 2, 9, 3, 9], shape(rows))
    call ok(dagblas_zscal(ctx, two, (0d0, 1d0), z(1), one))
    call ok(dagblas_zdotc(ctx, two, z(1), one, z(1), one, dot, requests(1)))
    call ok(dagblas_isamax(ctx, three, rows(1, 1), two, largest, requests(2)))
    call ok(dagblas_hfill(ctx, one, 1.0, half, one, requests(3)))
    call ok(dagblas_wait_all(3, requests))
    call expect(all(z == [(-2, 1), (-4, 3)]) .and. dot == 30, 'a complex scalar')
    call expect(largest == 2, 'a row')
    call expect(half == int(z'3c00'), 'half')
  end subroutine

  subroutine batches(ctx)
    type(c_ptr), intent(in) :: ctx
    real(c_double), target :: x(2), y(2), c(2)
    integer(c_int), parameter :: as_given(2) = DAGBLAS_NO_TRANS
    integer(c_int64_t), parameter :: ones(2) = 1
    x = [1, 2]
    y = [10, 20]
    call ok(dagblas_daxpy_batch(ctx, one, [2d0, 3d0], [c_loc(x(2)), c_loc(x(1))], one, &
                                [c_loc(y(1)), c_loc(y(2))], one, two))
    call ok(dagblas_daxpy_batch_strided(ctx, one, 1d0, x(1), one, zero, y(1), one, one, two))
    call ok(dagblas_dgemm_batch_grouped(ctx, DAGBLAS_COL_MAJOR, as_given, as_given, &
                                        ones, ones, ones, [1d0, -1d0], &
                                        [c_loc(x(1)), c_loc(x(2))], ones, &
                                        [c_loc(y(1)), c_loc(y(2))], ones, [0d0, 0d0], &
                                        [c_loc(c(1)), c_loc(c(2))], ones, two, ones))
    call ok(dagblas_sync(ctx))
    call expect(all(y == [15, 24]) .and. all(c == [15, -48]), 'batches')
  end subroutine

  integer(c_int) function add_one(arg) bind(C)
    type(c_ptr), value :: arg
    real(c_double), pointer :: x(:)
    call c_f_pointer(arg, x, [2])
    x = x + 1
    add_one = 0
  end function

  subroutine note_status(status, arg) bind(C)
    integer(c_int), value :: status
    type(c_ptr), value :: arg
    integer(c_int), pointer :: noted
    call c_f_pointer(arg, noted)
    noted = status
  end subroutine

  subroutine host_access(ctx)
    type(c_ptr), intent(in) :: ctx
    real(c_double), pointer :: x(:)
    integer(c_int), target :: noted
    type(dagblas_region) :: region
    type(dagblas_request) :: request, held(1)
    logical(c_bool) :: done
    integer(c_int) :: index
    call c_f_pointer(dagblas_malloc(16_c_size_t), x, [2])
    x = [1, 2]
    noted = -1
    region = dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, two, one, c_loc(x), two)
    call ok(dagblas_keep(ctx, region, zero))
    call ok(dagblas_acquire(ctx, region, DAGBLAS_READ, held(1)))
    call ok(dagblas_wait_any(1, held, index))
    call ok(dagblas_dscal(ctx, two, 2d0, x(1), one, request))
    call ok(dagblas_test(request, done))
    call ok(dagblas_wait_for(request, 1d-3, done))
    call expect(index == 0 .and. .not. done, 'an acquire')
    call dagblas_request_free(request)
    call ok(dagblas_release(ctx, region))
    call ok(dagblas_host_task(ctx, add_one, c_loc(x), 1, &
                              [dagblas_access(dagblas_vector(DAGBLAS_DOUBLE, two, c_loc(x), one), &
                                              DAGBLAS_READ_WRITE)]))
    call ok(dagblas_drop(ctx, region, request))
    call ok(dagblas_on_complete(request, note_status, c_loc(noted)))
    call ok(dagblas_sync(ctx))
    call expect(all(x == [3, 5]) .and. noted == DAGBLAS_SUCCESS, 'a host task and a callback')
    call dagblas_free(c_loc(x))
  end subroutine

  subroutine default_integers(ctx)
    type(c_ptr), intent(in) :: ctx
    real(c_double), target :: a(3, 2), x(2), y(2), c(2), norm
    integer(c_int64_t), target :: largest
    integer, parameter :: as_given(2) = DAGBLAS_NO_TRANS, ones(2) = 1
    type(dagblas_region) :: region
    type(dagblas_request) :: request
    type(c_ptr) :: memory
    a = reshape([1, 2, 9, 3, 4, 9], shape(a))
    x = [1, 2]
    call ok(dagblas_context_set_tile(ctx, 2))
    region = dagblas_vector(DAGBLAS_DOUBLE, 2, c_loc(a), 3)
    call ok(dagblas_keep(ctx, region, 0))
    call ok(dagblas_drop(ctx, region))
    region = dagblas_matrix(DAGBLAS_DOUBLE, DAGBLAS_COL_MAJOR, 2, 2, c_loc(a), 3)
    call expect(region%rows == 2 .and. region%cols == 2 .and. region%ld == 3, 'a region')
    call ok(dagblas_dgemv(ctx, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, 2, 2, 1d0, a(1, 1), 3, &
                          x(1), -1, 0d0, y(1), 1))
    call ok(dagblas_idamax(ctx, incx=1, n=2, x=y(1), result=largest))
    call ok(dagblas_dlange(ctx, DAGBLAS_COL_MAJOR, DAGBLAS_NORM_ONE, 2, 2, a(1, 1), 3, norm, request))
    call ok(dagblas_wait(request))
    call ok(dagblas_dgemm_batch_grouped(ctx, DAGBLAS_COL_MAJOR, as_given, as_given, &
                                        ones, ones, ones, [1d0, -1d0], &
                                        [c_loc(x(1)), c_loc(x(2))], ones, &
                                        [c_loc(y(1)), c_loc(y(2))], ones, [0d0, 0d0], &
                                        [c_loc(c(1)), c_loc(c(2))], ones, 2, ones))
    call ok(dagblas_sync(ctx))
    call expect(all(y == [5, 8]) .and. largest == 1 .and. norm == 7, 'default integers')
    call expect(all(c == [5, -16]), 'lists of default integers')
    call expect(dagblas_dscal(ctx, -1, 2d0, x(1), 1) == DAGBLAS_INVALID_N, 'a negative one')
    memory = dagblas_malloc(16)
    call expect(c_associated(memory), 'an allocation')
    call dagblas_free(memory)
    call ok(dagblas_pin(c_loc(a), 48))
    call ok(dagblas_unpin(c_loc(a)))
  end subroutine

  subroutine scalars_as_operands(ctx)
    type(c_ptr), intent(in) :: ctx
    real(c_double), target :: x(2), square, root
    x = [3, 4]
    call ok(dagblas_ddot(ctx, 2, x(1), 1, x(1), 1, square))
    call ok(dagblas_dscalar_sqrt(ctx, square, root))
    call ok(dagblas_dscal_indirect(ctx, 2, 1d0, square, root, x(1), 1))
    call ok(dagblas_dscal_indirect(ctx, two, 2d0, null(), root, x(1), one))
    call ok(dagblas_dscal_indirect(ctx, 2, -1d0, root, null(), x(1), 1))
    call ok(dagblas_sync(ctx))
    call expect(all(abs(x - [-30, -40]) < 1d-13), 'scalars as operands')
  end subroutine

  subroutine factorisations(ctx)
    type(c_ptr), intent(in) :: ctx
    real(c_double), target :: a(2, 2), b(2), indefinite(2, 2)
    integer(c_int64_t), target :: pivots(2), info
    type(dagblas_request) :: request
    a = reshape([1, 2, 3, 4], shape(a))
    b = [7, 10]
    call ok(dagblas_dgesv(ctx, DAGBLAS_COL_MAJOR, two, one, a(1, 1), two, pivots(1), b(1), two, &
                          info, request))
    call ok(dagblas_wait(request))
    call expect(all(b == [1, 2]) .and. all(pivots == 1) .and. info == 0, 'a solve')
    indefinite = reshape([1, 2, 2, 1], shape(indefinite))
    call ok(dagblas_dpotrf(ctx, DAGBLAS_COL_MAJOR, DAGBLAS_LOWER, 2, indefinite(1, 1), 2, info, &
                           request))
    call expect(dagblas_wait(request) == DAGBLAS_NOT_POSITIVE_DEFINITE, 'a failed factorisation')
    call expect(info == 2, 'its info')
  end subroutine

  subroutine errors_and_statistics(ctx)
    type(c_ptr), intent(in) :: ctx
    real(c_double), target :: x
    type(dagblas_worker_info) :: info
    integer(c_int) :: count
    call expect(dagblas_dscal(ctx, -one, 2d0, x, one) == DAGBLAS_INVALID_N, 'a status')
    call expect(dagblas_last_error() == 'dagblas_dscal: n is -1, but must be at least 0', 'a message')
    call expect(dagblas_status_string(DAGBLAS_NULL_KERNEL) == 'kernel is NULL', 'a phrase')
    call expect(index(dagblas_version(), '.') > 1, 'the version')
    call ok(dagblas_worker_count(count))
    call ok(dagblas_worker_query(0, info))
    call expect(count == 1 .and. info%kind == DAGBLAS_WORKER_CPU .and. info%tasks > 0, 'a worker')
  end subroutine

end module

program bindings
  use steps
  implicit none
  type(c_ptr) :: ctx
  call ok(dagblas_init())
  call ok(dagblas_context_create(ctx))
  call ok(dagblas_context_set_workers(ctx))
  call ok(dagblas_context_set_workers(ctx, 'cpu  '))
  call ok(dagblas_context_set_tile(ctx, two))
  call ok(dagblas_context_set_priority(ctx, 1))
  call ok(dagblas_context_set_math_mode(ctx, DAGBLAS_MATH_IEEE))
  call scalars_and_results(ctx)
  call batches(ctx)
  call host_access(ctx)
  call default_integers(ctx)
  call scalars_as_operands(ctx)
  call factorisations(ctx)
  call errors_and_statistics(ctx)
  call ok(dagblas_context_destroy(ctx))
  call ok(dagblas_finalize())
end program
