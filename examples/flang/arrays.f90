! Array expressions, sections and descriptors.
subroutine products(a, b, c)
  real :: a(4, 4), b(4, 4), c(4, 4)
  c = matmul(transpose(a), b) + 1.0
end

subroutine sections(a, b, n)
  real :: a(10), b(:)
  a(2:8:2) = b(1:4) * 2.0
  n = size(a + 1.0) + size(sum(reshape(a, [2, 5]), 1) + b)
end

subroutine squares(a)
  integer :: a(8)
  forall (i = 1:8) a(i) = i * i
end

subroutine pointers(p, t, dense)
  real, pointer :: p(:)
  real, target :: t(10)
  real, allocatable :: work(:)
  logical :: dense
  p => t
  work = t
  dense = is_contiguous(p) .and. is_contiguous(t(1:10:2))
end

subroutine assumed(a, v)
  real :: a(3, *)
  real, volatile :: v(3)
  v = a(:, 2)
end
