package reals

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/interval"
)

// boundaryBits is the precision at which an answer still in doubt suggests a
// boundary. Below it, cancellation is the usual cause, and more bits cost less than algebra.
const boundaryBits = 256

// roundWith rounds x in some way. It raises the precision until an enclosure
// decides the answer; a value on a boundary, where none can, must be rational.
func roundWith[T comparable](
	x Real, bits uint, enclosed func(interval.Interval, uint) (T, bool), exact func(*big.Rat) T,
) (T, error) {
	var none T
	if r := x.small(); r != nil {
		return exact(r), nil
	}
	var algebra algebraSchedule
	for work := roundUpToWords(bits); work <= 2*bits+compareBits; work *= 2 {
		value, err := x.node().enclose(work)
		if err != nil {
			return none, err
		}
		if !value.Known() {
			continue
		}
		if answer, ok := enclosed(value, work); ok {
			return answer, nil
		}
		if work < boundaryBits {
			continue
		}
		if r := algebra.rational(x.node(), work); r != nil {
			return exact(r), nil
		}
	}
	return none, ErrPrecision
}

// Float64 returns the float64 nearest to x, and NaN if x is undefined. Where
// two are too close to call it returns either.
func (x Real) Float64() float64 {
	guess := math.NaN()
	f, err := roundWith(x, firstBits, func(value interval.Interval, bits uint) (float64, bool) {
		lo, _ := value.Lo().Float64()
		hi, _ := value.Hi().Float64()
		if lo == hi || value.Accurate(128) {
			return lo + 0, true // adding 0 turns -0 into 0
		}
		if value.Sign() == 0 && hi-lo < 0x1p-1000 {
			guess = 0
		}
		return 0, false
	}, func(r *big.Rat) float64 {
		f, _ := r.Float64()
		return f
	})
	if err != nil {
		return guess
	}
	return f
}

// Floor returns the greatest integer that is at most x.
func (x Real) Floor() (int, error) {
	type whole struct {
		value int
		fits  bool
	}
	exact := func(r *big.Rat) whole {
		n := ring.Floor(r)
		return whole{int(n.Int64()), n.BitLen() < strconv.IntSize}
	}
	end := func(v *big.Float) whole {
		n, accuracy := v.Int64()
		if accuracy == big.Above {
			n--
		}
		return whole{int(n), v.MantExp(nil) < strconv.IntSize}
	}
	result, err := roundWith(x, firstBits, func(value interval.Interval, _ uint) (whole, bool) {
		lo := end(value.Lo())
		return lo, lo == end(value.Hi()) && (lo.fits || value.Sign() != 0)
	}, exact)
	if err == nil && !result.fits {
		return 0, fmt.Errorf("%v is too large for an integer", x.Abs())
	}
	return result.value, err
}

// Ceil returns the least integer that is at least x.
func (x Real) Ceil() (int, error) {
	n, err := x.Neg().Floor()
	return -n, err
}

// MaxDigits is the largest digit count of Digits.
const MaxDigits = 10_000

// Digits returns x correctly rounded to d significant digits, a tie away from
// zero. It uses an exponent below 0.0001 and from 10^d on.
func (x Real) Digits(d int) (string, error) {
	if d < 1 || d > MaxDigits {
		return "", fmt.Errorf("digits must be from 1 to %d, not %d", MaxDigits, d)
	}
	rounded, err := roundWith(x, uint(d)*10/3+32, func(value interval.Interval, bits uint) (decimal, bool) {
		return roundEnclosure(value, d, bits)
	}, func(r *big.Rat) decimal { return roundRational(r, d) })
	if err != nil {
		return "", err
	}
	return rounded.String(), nil
}

// String shows integers of up to 18 digits exactly and other values to six
// significant digits, without trailing zeros.
func (x Real) String() string {
	if r := x.node().rational; r != nil && r.IsInt() && r.Num().CmpAbs(big.NewInt(1e18)) < 0 {
		return r.Num().String()
	}
	text, err := x.Digits(6)
	if err != nil {
		// What cannot be rounded lies on a tie or near zero, if it is defined at all.
		if err := x.Err(); err != nil {
			return "(" + err.Error() + ")"
		}
		return "≈" + strconv.FormatFloat(x.Float64(), 'g', 6, 64)
	}
	mantissa, exponent, scientific := strings.Cut(text, "e")
	if strings.Contains(mantissa, ".") {
		mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	}
	if scientific {
		return mantissa + "e" + exponent
	}
	return mantissa
}

// decimal is ±d.ddd·10^exponent. The zero value is 0.
type decimal struct {
	negative bool
	digits   string
	exponent int
}

// newDecimal is ±n·10^shift, where n has d digits or is 10^d.
func newDecimal(sign int, n *big.Int, shift, d int) decimal {
	digits := n.String()
	return decimal{sign < 0, digits[:d], shift + len(digits) - 1}
}

// lowShift is at most the power of ten of the last of d digits of a number that
// is at least 2^(exponent-1).
func lowShift(exponent, d int) int {
	return int(math.Floor(float64(exponent-1)*(math.Ln2/math.Ln10)-0.001)) - d + 1
}

func roundRational(r *big.Rat, d int) decimal {
	if r.Sign() == 0 {
		return decimal{}
	}
	for shift := lowShift(r.Num().BitLen()-r.Denom().BitLen(), d); ; shift++ {
		scaled := ring.RationalPower(big.NewRat(10, 1), -shift, math.MaxInt)
		scaled.Abs(scaled.Mul(scaled, r)).Add(scaled, big.NewRat(1, 2))
		if n := new(big.Int).Quo(scaled.Num(), scaled.Denom()); len(n.String()) == d {
			return newDecimal(r.Sign(), n, shift, d)
		}
	}
}

func roundEnclosure(value interval.Interval, d int, bits uint) (decimal, bool) {
	if value.Sign() == 0 || !value.Accurate(1) {
		return decimal{}, value.IsPoint()
	}
	size := value.Abs()
	for shift := lowShift(size.Lo().MantExp(nil), d); ; shift++ {
		// Two factors, since one might overflow where the value is extreme.
		scaled := size
		for _, part := range []int{shift / 2, shift - shift/2} {
			scaled = scaled.Mul(interval.Int(10).PowInt(-part, bits), bits)
		}
		scaled = scaled.Add(interval.Int(1).Scale(-1), bits)
		lo, _ := scaled.Lo().Int(nil)
		hi, _ := scaled.Hi().Int(nil)
		if len(lo.String()) <= d {
			return newDecimal(value.Sign(), lo, shift, min(d, len(lo.String()))), lo.Cmp(hi) == 0 &&
				len(lo.String()) == d
		}
	}
}

func (d decimal) String() string {
	var text string
	switch {
	case d.digits == "":
		return "0"
	case d.exponent < -4 || d.exponent >= len(d.digits):
		text = strings.TrimSuffix(d.digits[:1]+"."+d.digits[1:], ".") + fmt.Sprintf("e%+03d", d.exponent)
	case d.exponent < 0:
		text = "0." + strings.Repeat("0", -d.exponent-1) + d.digits
	default:
		text = strings.TrimSuffix(d.digits[:d.exponent+1]+"."+d.digits[d.exponent+1:], ".")
	}
	if d.negative {
		return "-" + text
	}
	return text
}
