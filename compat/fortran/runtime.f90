! dagblas/runtime.h and dagblas/status.h, where each function is described.
module dagblas_runtime
  use, intrinsic :: iso_c_binding
  use dagblas_constants
  implicit none
  private :: copy_string, set_tile_32, matrix_32, vector_32, keep_32, malloc_32, pin_32

  type, bind(C) :: dagblas_request
    type(c_ptr), private :: handle = c_null_ptr
  end type

  type, bind(C) :: dagblas_region
    type(c_ptr) :: data
    integer(c_int64_t) :: rows, cols, ld
    integer(c_int) :: type, layout
    integer(c_int64_t) :: reserved(3)
  end type

  type, bind(C) :: dagblas_access
    type(dagblas_region) :: region
    integer(c_int) :: mode
  end type

  type, bind(C) :: dagblas_worker_info
    character(kind=c_char) :: name(16), device(128)
    integer(c_int) :: kind, cores
    integer(c_int64_t) :: memory_bytes, tasks, bytes_in, bytes_out, copies_in, copies_out
    integer(c_int64_t) :: reserved(8)
  end type

  type, bind(C) :: dagblas_rates
    real(c_double) :: gemm, link
    integer(c_int) :: gemm_origin, link_origin
  end type

  abstract interface
    subroutine dagblas_callback(status, arg) bind(C)
      import
      integer(c_int), value :: status
      type(c_ptr), value :: arg
    end subroutine

    integer(c_int) function dagblas_task(arg) bind(C)
      import
      type(c_ptr), value :: arg
    end function
  end interface

  ! Start, stop and contexts. c_null_ptr is the default context.
  interface
    integer(c_int) function dagblas_init() bind(C)
      import
    end function

    integer(c_int) function dagblas_finalize() bind(C)
      import
    end function

    integer(c_int) function dagblas_context_create(ctx) bind(C)
      import
      type(c_ptr), intent(out) :: ctx
    end function

    integer(c_int) function dagblas_context_destroy(ctx) bind(C)
      import
      type(c_ptr), value :: ctx
    end function

    integer(c_int) function dagblas_context_set_tile(ctx, tile) bind(C)
      import
      type(c_ptr), value :: ctx
      integer(c_int64_t), value :: tile
    end function

    integer(c_int) function dagblas_context_set_priority(ctx, priority) bind(C)
      import
      type(c_ptr), value :: ctx
      integer(c_int), value :: priority
    end function

    integer(c_int) function dagblas_context_set_math_mode(ctx, mode) bind(C)
      import
      type(c_ptr), value :: ctx
      integer(c_int), value :: mode
    end function

    integer(c_int) function dagblas_sync(ctx) bind(C)
      import
      type(c_ptr), value :: ctx
    end function
  end interface

  ! Requests. The index from dagblas_wait_any counts from 0.
  interface
    integer(c_int) function dagblas_wait(request) bind(C)
      import
      type(dagblas_request), intent(inout) :: request
    end function

    integer(c_int) function dagblas_test(request, done) bind(C)
      import
      type(dagblas_request), intent(inout) :: request
      logical(c_bool), intent(out) :: done
    end function

    integer(c_int) function dagblas_wait_for(request, seconds, done) bind(C)
      import
      type(dagblas_request), intent(inout) :: request
      real(c_double), value :: seconds
      logical(c_bool), intent(out) :: done
    end function

    integer(c_int) function dagblas_wait_all(count, requests) bind(C)
      import
      integer(c_int), value :: count
      type(dagblas_request), intent(inout) :: requests(*)
    end function

    integer(c_int) function dagblas_wait_any(count, requests, index) bind(C)
      import
      integer(c_int), value :: count
      type(dagblas_request), intent(inout) :: requests(*)
      integer(c_int), intent(out) :: index
    end function

    integer(c_int) function dagblas_on_complete(request, done, arg) bind(C)
      import
      type(dagblas_request), intent(inout) :: request
      procedure(dagblas_callback) :: done
      type(c_ptr), value :: arg
    end function

    subroutine dagblas_request_free(request) bind(C)
      import
      type(dagblas_request), intent(inout) :: request
    end subroutine
  end interface

  ! Regions, kept data and host access. Addresses come from c_loc, which never makes a copy.
  interface
    type(dagblas_region) function dagblas_matrix(type, layout, rows, cols, a, ld) bind(C)
      import
      integer(c_int), value :: type, layout
      integer(c_int64_t), value :: rows, cols, ld
      type(c_ptr), value :: a
    end function

    type(dagblas_region) function dagblas_vector(type, n, x, inc) bind(C)
      import
      integer(c_int), value :: type
      integer(c_int64_t), value :: n, inc
      type(c_ptr), value :: x
    end function

    integer(c_int) function dagblas_keep(ctx, region, tile) bind(C)
      import
      type(c_ptr), value :: ctx
      type(dagblas_region), value :: region
      integer(c_int64_t), value :: tile
    end function

    integer(c_int) function dagblas_drop(ctx, region, request) bind(C)
      import
      type(c_ptr), value :: ctx
      type(dagblas_region), value :: region
      type(dagblas_request), intent(out), optional :: request
    end function

    integer(c_int) function dagblas_discard(ctx, region, request) bind(C)
      import
      type(c_ptr), value :: ctx
      type(dagblas_region), value :: region
      type(dagblas_request), intent(out), optional :: request
    end function

    integer(c_int) function dagblas_acquire(ctx, region, mode, request) bind(C)
      import
      type(c_ptr), value :: ctx
      type(dagblas_region), value :: region
      integer(c_int), value :: mode
      type(dagblas_request), intent(out) :: request
    end function

    integer(c_int) function dagblas_release(ctx, region) bind(C)
      import
      type(c_ptr), value :: ctx
      type(dagblas_region), value :: region
    end function

    integer(c_int) function dagblas_host_task(ctx, run, arg, count, accesses, request) bind(C)
      import
      type(c_ptr), value :: ctx, arg
      procedure(dagblas_task) :: run
      integer(c_int), value :: count
      type(dagblas_access), intent(in) :: accesses(*)
      type(dagblas_request), intent(out), optional :: request
    end function
  end interface

  ! Page-locked memory.
  interface
    type(c_ptr) function dagblas_malloc(bytes) bind(C)
      import
      integer(c_size_t), value :: bytes
    end function

    subroutine dagblas_free(p) bind(C)
      import
      type(c_ptr), value :: p
    end subroutine

    integer(c_int) function dagblas_pin(p, bytes) bind(C)
      import
      type(c_ptr), value :: p
      integer(c_size_t), value :: bytes
    end function

    integer(c_int) function dagblas_unpin(p) bind(C)
      import
      type(c_ptr), value :: p
    end function
  end interface

  ! Workers and statistics. Worker 0 is the CPU.
  interface
    integer(c_int) function dagblas_worker_count(count) bind(C)
      import
      integer(c_int), intent(out) :: count
    end function

    integer(c_int) function dagblas_worker_query(index, info) bind(C)
      import
      integer(c_int), value :: index
      type(dagblas_worker_info), intent(out) :: info
    end function

    integer(c_int) function dagblas_worker_rates(index, type, rates) bind(C)
      import
      integer(c_int), value :: index, type
      type(dagblas_rates), intent(out) :: rates
    end function

    integer(c_int) function dagblas_measure_workers(type) bind(C)
      import
      integer(c_int), value :: type
    end function
  end interface

  ! These also take default integers.
  interface dagblas_context_set_tile
    procedure dagblas_context_set_tile, set_tile_32
  end interface
  interface dagblas_matrix
    procedure dagblas_matrix, matrix_32
  end interface
  interface dagblas_vector
    procedure dagblas_vector, vector_32
  end interface
  interface dagblas_keep
    procedure dagblas_keep, keep_32
  end interface
  interface dagblas_malloc
    procedure dagblas_malloc, malloc_32
  end interface
  interface dagblas_pin
    procedure dagblas_pin, pin_32
  end interface

contains

  integer(c_int) function set_tile_32(ctx, tile)
    type(c_ptr), value :: ctx
    integer(c_int32_t), value :: tile
    set_tile_32 = dagblas_context_set_tile(ctx, int(tile, c_int64_t))
  end function

  type(dagblas_region) function matrix_32(type, layout, rows, cols, a, ld)
    integer(c_int), value :: type, layout
    integer(c_int32_t), value :: rows, cols, ld
    type(c_ptr), value :: a
    matrix_32 = dagblas_matrix(type, layout, int(rows, c_int64_t), int(cols, c_int64_t), a, &
                               int(ld, c_int64_t))
  end function

  type(dagblas_region) function vector_32(type, n, x, inc)
    integer(c_int), value :: type
    integer(c_int32_t), value :: n, inc
    type(c_ptr), value :: x
    vector_32 = dagblas_vector(type, int(n, c_int64_t), x, int(inc, c_int64_t))
  end function

  integer(c_int) function keep_32(ctx, region, tile)
    type(c_ptr), value :: ctx
    type(dagblas_region), value :: region
    integer(c_int32_t), value :: tile
    keep_32 = dagblas_keep(ctx, region, int(tile, c_int64_t))
  end function

  type(c_ptr) function malloc_32(bytes)
    integer(c_int32_t), value :: bytes
    malloc_32 = dagblas_malloc(int(bytes, c_size_t))
  end function

  integer(c_int) function pin_32(p, bytes)
    type(c_ptr), value :: p
    integer(c_int32_t), value :: bytes
    pin_32 = dagblas_pin(p, int(bytes, c_size_t))
  end function

  integer(c_int) function dagblas_context_set_workers(ctx, workers)
    type(c_ptr), value :: ctx
    character(*), intent(in), optional :: workers
    interface
      integer(c_int) function in_c(ctx, workers) bind(C, name="dagblas_context_set_workers")
        import
        type(c_ptr), value :: ctx
        character(kind=c_char), intent(in), optional :: workers(*)
      end function
    end interface
    if (present(workers)) then
      dagblas_context_set_workers = in_c(ctx, trim(workers) // c_null_char)
    else
      dagblas_context_set_workers = in_c(ctx)
    end if
  end function

  function dagblas_version() result(text)
    character(:), allocatable :: text
    interface
      type(c_ptr) function in_c() bind(C, name="dagblas_version")
        import
      end function
    end interface
    call copy_string(in_c(), text)
  end function

  function dagblas_status_string(status) result(text)
    integer(c_int), value :: status
    character(:), allocatable :: text
    interface
      type(c_ptr) function in_c(status) bind(C, name="dagblas_status_string")
        import
        integer(c_int), value :: status
      end function
    end interface
    call copy_string(in_c(status), text)
  end function

  function dagblas_last_error() result(text)
    character(:), allocatable :: text
    interface
      type(c_ptr) function in_c() bind(C, name="dagblas_last_error")
        import
      end function
    end interface
    call copy_string(in_c(), text)
  end function

  subroutine copy_string(address, text)
    type(c_ptr), value :: address
    character(:), allocatable, intent(out) :: text
    character(kind=c_char), pointer :: characters(:)
    interface
      integer(c_size_t) function strlen(string) bind(C)
        import
        type(c_ptr), value :: string
      end function
    end interface
    call c_f_pointer(address, characters, [strlen(address)])
    allocate(character(size(characters)) :: text)
    text(:) = transfer(characters, text)
  end subroutine

end module
