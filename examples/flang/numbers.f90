! Conversions between kinds, and complex numbers.
integer(8) function widen(n)
  integer(2), value :: n
  widen = int(int(n, 4), 8) + int(n, 1)
end

real function mix(x, n)
  real(8), value :: x
  integer, value :: n
  mix = real(x) + n
end

logical function differ(p, q)
  logical, value :: p, q
  differ = .not. (p .eqv. q)
end

complex function parts(a, b)
  complex, value :: a, b
  parts = cmplx(real(a) + real(b), aimag(a) + aimag(b)) * &
          cmplx(real(a) - real(b), aimag(a) - aimag(b))
end

integer function total(n)
  integer, value :: n
  total = 0
  do i = 1, n
    total = total + i
  end do
end
