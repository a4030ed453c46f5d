! Strings and their lengths.
subroutine join(a, b, c, n)
  character(*) :: a, c
  character(4) :: b
  c = trim(a) // b
  n = len(b // b) + len(trim(a))
  call show(b // b)
  call show(a(2:))
end

subroutine names(a, b)
  character(*) :: a(3)
  character(5) :: b(3)
  a = merge(b, adjustl(b), b == "x")
end
