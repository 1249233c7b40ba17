! Generated from the public headers by tools/generate; do not edit.
module dagblas_constants
  implicit none

  enum, bind(C) ! dagblas_layout
    enumerator :: DAGBLAS_ROW_MAJOR = 101
    enumerator :: DAGBLAS_COL_MAJOR = 102
  end enum

  enum, bind(C) ! dagblas_transpose
    enumerator :: DAGBLAS_NO_TRANS = 111
    enumerator :: DAGBLAS_TRANS = 112
    enumerator :: DAGBLAS_CONJ_TRANS = 113
  end enum

  enum, bind(C) ! dagblas_uplo
    enumerator :: DAGBLAS_UPPER = 121
    enumerator :: DAGBLAS_LOWER = 122
    enumerator :: DAGBLAS_FULL = 123
  end enum

  enum, bind(C) ! dagblas_diag
    enumerator :: DAGBLAS_NON_UNIT = 131
    enumerator :: DAGBLAS_UNIT = 132
  end enum

  enum, bind(C) ! dagblas_side
    enumerator :: DAGBLAS_LEFT = 141
    enumerator :: DAGBLAS_RIGHT = 142
  end enum

  enum, bind(C) ! dagblas_kernel_mode
    enumerator :: DAGBLAS_CROSS_CORRELATION = 151
    enumerator :: DAGBLAS_CONVOLUTION = 152
  end enum

  enum, bind(C) ! dagblas_norm
    enumerator :: DAGBLAS_NORM_MAX = 161
    enumerator :: DAGBLAS_NORM_ONE = 162
    enumerator :: DAGBLAS_NORM_INF = 163
    enumerator :: DAGBLAS_NORM_FROBENIUS = 164
  end enum

  enum, bind(C) ! dagblas_type
    enumerator :: DAGBLAS_HALF
    enumerator :: DAGBLAS_FLOAT
    enumerator :: DAGBLAS_DOUBLE
    enumerator :: DAGBLAS_COMPLEX_FLOAT
    enumerator :: DAGBLAS_COMPLEX_DOUBLE
    enumerator :: DAGBLAS_BYTE
    enumerator :: DAGBLAS_INT64
  end enum

  enum, bind(C) ! dagblas_math_mode
    enumerator :: DAGBLAS_MATH_IEEE
    enumerator :: DAGBLAS_MATH_SPLIT_FLOAT
    enumerator :: DAGBLAS_MATH_EMULATED
  end enum

  enum, bind(C) ! dagblas_status
    enumerator :: DAGBLAS_SUCCESS = 0
    enumerator :: DAGBLAS_OUT_OF_HOST_MEMORY = 1
    enumerator :: DAGBLAS_OUT_OF_DEVICE_MEMORY
    enumerator :: DAGBLAS_OPENCL_FAILED
    enumerator :: DAGBLAS_BUILD_FAILED
    enumerator :: DAGBLAS_UNSUPPORTED_PRECISION
    enumerator :: DAGBLAS_START_FAILED
    enumerator :: DAGBLAS_NO_HOST_BLAS
    enumerator :: DAGBLAS_INVALID_ENVIRONMENT
    enumerator :: DAGBLAS_HOST_TASK_FAILED
    enumerator :: DAGBLAS_COMMUNICATION_FAILED
    enumerator :: DAGBLAS_BORROWED_MEMORY_CHANGED
    enumerator :: DAGBLAS_DEVICE_TASK_FAILED
    enumerator :: DAGBLAS_NO_DEVICE
    enumerator :: DAGBLAS_NOT_POSITIVE_DEFINITE = 40
    enumerator :: DAGBLAS_SINGULAR
    enumerator :: DAGBLAS_NULL_ARGUMENT = 50
    enumerator :: DAGBLAS_INVALID_COUNT
    enumerator :: DAGBLAS_INVALID_CONTEXT
    enumerator :: DAGBLAS_INVALID_TILE
    enumerator :: DAGBLAS_INVALID_WORKERS
    enumerator :: DAGBLAS_INVALID_MATH_MODE
    enumerator :: DAGBLAS_INVALID_REGION
    enumerator :: DAGBLAS_INVALID_MODE
    enumerator :: DAGBLAS_ALREADY_KEPT
    enumerator :: DAGBLAS_NOT_KEPT
    enumerator :: DAGBLAS_NOT_ACQUIRED
    enumerator :: DAGBLAS_STILL_ACQUIRED
    enumerator :: DAGBLAS_ALREADY_PINNED
    enumerator :: DAGBLAS_NOT_PINNED
    enumerator :: DAGBLAS_NOT_INITIALIZED
    enumerator :: DAGBLAS_WOULD_BLOCK
    enumerator :: DAGBLAS_ALPHA_NOT_READY
    enumerator :: DAGBLAS_BETA_NOT_READY
    enumerator :: DAGBLAS_TOO_LARGE
    enumerator :: DAGBLAS_UNKNOWN_KERNEL = 80
    enumerator :: DAGBLAS_INVALID_PARAMETERS
    enumerator :: DAGBLAS_BAD_TUNING_FILE
    enumerator :: DAGBLAS_INVALID_COMMUNICATOR = 90
    enumerator :: DAGBLAS_THREAD_LEVEL_TOO_LOW
    enumerator :: DAGBLAS_INVALID_DESCRIPTOR
    enumerator :: DAGBLAS_RANKS_DISAGREE
    enumerator :: DAGBLAS_INVALID_LAYOUT = 100
    enumerator :: DAGBLAS_INVALID_TRANS
    enumerator :: DAGBLAS_INVALID_TRANSA
    enumerator :: DAGBLAS_INVALID_TRANSB
    enumerator :: DAGBLAS_INVALID_UPLO
    enumerator :: DAGBLAS_INVALID_DIAG
    enumerator :: DAGBLAS_INVALID_SIDE
    enumerator :: DAGBLAS_INVALID_M
    enumerator :: DAGBLAS_INVALID_N
    enumerator :: DAGBLAS_INVALID_K
    enumerator :: DAGBLAS_INVALID_KL
    enumerator :: DAGBLAS_INVALID_KU
    enumerator :: DAGBLAS_INVALID_K1
    enumerator :: DAGBLAS_INVALID_K2
    enumerator :: DAGBLAS_INVALID_LDA
    enumerator :: DAGBLAS_INVALID_LDB
    enumerator :: DAGBLAS_INVALID_LDC
    enumerator :: DAGBLAS_INVALID_INCX
    enumerator :: DAGBLAS_INVALID_INCY
    enumerator :: DAGBLAS_INVALID_INCP
    enumerator :: DAGBLAS_INVALID_BATCH_COUNT
    enumerator :: DAGBLAS_INVALID_GROUP_COUNT
    enumerator :: DAGBLAS_INVALID_GROUP_SIZE
    enumerator :: DAGBLAS_INVALID_KERNEL_MODE
    enumerator :: DAGBLAS_INVALID_CHANNELS
    enumerator :: DAGBLAS_INVALID_HEIGHT
    enumerator :: DAGBLAS_INVALID_WIDTH
    enumerator :: DAGBLAS_INVALID_KERNEL_H
    enumerator :: DAGBLAS_INVALID_KERNEL_W
    enumerator :: DAGBLAS_INVALID_PAD_H
    enumerator :: DAGBLAS_INVALID_PAD_W
    enumerator :: DAGBLAS_INVALID_STRIDE_H
    enumerator :: DAGBLAS_INVALID_STRIDE_W
    enumerator :: DAGBLAS_INVALID_DILATION_H
    enumerator :: DAGBLAS_INVALID_DILATION_W
    enumerator :: DAGBLAS_INVALID_NUM_KERNELS
    enumerator :: DAGBLAS_INVALID_QUEUE
    enumerator :: DAGBLAS_INVALID_WAIT_LIST
    enumerator :: DAGBLAS_NULL_ALPHA
    enumerator :: DAGBLAS_NULL_BETA
    enumerator :: DAGBLAS_INVALID_NORM
    enumerator :: DAGBLAS_INVALID_NRHS
    enumerator :: DAGBLAS_NULL_A = 200
    enumerator :: DAGBLAS_NULL_B
    enumerator :: DAGBLAS_NULL_C
    enumerator :: DAGBLAS_NULL_X
    enumerator :: DAGBLAS_NULL_Y
    enumerator :: DAGBLAS_NULL_Z
    enumerator :: DAGBLAS_NULL_S
    enumerator :: DAGBLAS_NULL_D1
    enumerator :: DAGBLAS_NULL_D2
    enumerator :: DAGBLAS_NULL_X1
    enumerator :: DAGBLAS_NULL_PARAM
    enumerator :: DAGBLAS_NULL_RESULT
    enumerator :: DAGBLAS_NULL_IPIV
    enumerator :: DAGBLAS_NULL_IM
    enumerator :: DAGBLAS_NULL_COL
    enumerator :: DAGBLAS_NULL_KERNEL
    enumerator :: DAGBLAS_NULL_P
    enumerator :: DAGBLAS_NULL_Q
    enumerator :: DAGBLAS_NULL_INFO
    enumerator :: DAGBLAS_OVERLAPPING_A = 300
    enumerator :: DAGBLAS_OVERLAPPING_B
    enumerator :: DAGBLAS_OVERLAPPING_C
    enumerator :: DAGBLAS_OVERLAPPING_X
    enumerator :: DAGBLAS_OVERLAPPING_Y
    enumerator :: DAGBLAS_OVERLAPPING_Z
    enumerator :: DAGBLAS_OVERLAPPING_S
    enumerator :: DAGBLAS_OVERLAPPING_D1
    enumerator :: DAGBLAS_OVERLAPPING_D2
    enumerator :: DAGBLAS_OVERLAPPING_X1
    enumerator :: DAGBLAS_OVERLAPPING_PARAM
    enumerator :: DAGBLAS_OVERLAPPING_RESULT
    enumerator :: DAGBLAS_OVERLAPPING_IPIV
    enumerator :: DAGBLAS_OVERLAPPING_IM
    enumerator :: DAGBLAS_OVERLAPPING_COL
    enumerator :: DAGBLAS_OVERLAPPING_KERNEL
    enumerator :: DAGBLAS_OVERLAPPING_P
    enumerator :: DAGBLAS_OVERLAPPING_Q
    enumerator :: DAGBLAS_OVERLAPPING_INFO
    enumerator :: DAGBLAS_INVALID_BUFFER_A = 400
    enumerator :: DAGBLAS_INVALID_BUFFER_B
    enumerator :: DAGBLAS_INVALID_BUFFER_C
    enumerator :: DAGBLAS_INVALID_BUFFER_X
    enumerator :: DAGBLAS_INVALID_BUFFER_Y
    enumerator :: DAGBLAS_INVALID_BUFFER_Z
    enumerator :: DAGBLAS_INVALID_BUFFER_S
    enumerator :: DAGBLAS_INVALID_BUFFER_D1
    enumerator :: DAGBLAS_INVALID_BUFFER_D2
    enumerator :: DAGBLAS_INVALID_BUFFER_X1
    enumerator :: DAGBLAS_INVALID_BUFFER_PARAM
    enumerator :: DAGBLAS_INVALID_BUFFER_RESULT
    enumerator :: DAGBLAS_INVALID_BUFFER_IPIV
    enumerator :: DAGBLAS_INVALID_BUFFER_IM
    enumerator :: DAGBLAS_INVALID_BUFFER_COL
    enumerator :: DAGBLAS_INVALID_BUFFER_KERNEL
    enumerator :: DAGBLAS_INVALID_BUFFER_P
    enumerator :: DAGBLAS_INVALID_BUFFER_Q
    enumerator :: DAGBLAS_INVALID_BUFFER_INFO
    enumerator :: DAGBLAS_INVALID_OFFSET_A = 500
    enumerator :: DAGBLAS_INVALID_OFFSET_B
    enumerator :: DAGBLAS_INVALID_OFFSET_C
    enumerator :: DAGBLAS_INVALID_OFFSET_X
    enumerator :: DAGBLAS_INVALID_OFFSET_Y
    enumerator :: DAGBLAS_INVALID_OFFSET_Z
    enumerator :: DAGBLAS_INVALID_OFFSET_S
    enumerator :: DAGBLAS_INVALID_OFFSET_D1
    enumerator :: DAGBLAS_INVALID_OFFSET_D2
    enumerator :: DAGBLAS_INVALID_OFFSET_X1
    enumerator :: DAGBLAS_INVALID_OFFSET_PARAM
    enumerator :: DAGBLAS_INVALID_OFFSET_RESULT
    enumerator :: DAGBLAS_INVALID_OFFSET_IPIV
    enumerator :: DAGBLAS_INVALID_OFFSET_IM
    enumerator :: DAGBLAS_INVALID_OFFSET_COL
    enumerator :: DAGBLAS_INVALID_OFFSET_KERNEL
    enumerator :: DAGBLAS_INVALID_OFFSET_P
    enumerator :: DAGBLAS_INVALID_OFFSET_Q
    enumerator :: DAGBLAS_INVALID_OFFSET_INFO
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_A = 600
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_B
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_C
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_X
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_Y
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_Z
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_S
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_D1
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_D2
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_X1
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_PARAM
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_RESULT
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_IPIV
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_IM
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_COL
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_KERNEL
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_P
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_Q
    enumerator :: DAGBLAS_BUFFER_TOO_SMALL_INFO
  end enum

  enum, bind(C) ! dagblas_mode
    enumerator :: DAGBLAS_READ = 1
    enumerator :: DAGBLAS_WRITE = 2
    enumerator :: DAGBLAS_READ_WRITE = 3
  end enum

  enum, bind(C) ! dagblas_worker_kind
    enumerator :: DAGBLAS_WORKER_CPU
    enumerator :: DAGBLAS_WORKER_OPENCL
  end enum

  enum, bind(C) ! dagblas_rate_origin
    enumerator :: DAGBLAS_RATE_ESTIMATED
    enumerator :: DAGBLAS_RATE_TUNED
    enumerator :: DAGBLAS_RATE_MEASURED
    enumerator :: DAGBLAS_RATE_CACHED
    enumerator :: DAGBLAS_RATE_CORRECTED
  end enum

end module
