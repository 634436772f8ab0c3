package claim

import (
	"math/big"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/internal/ranges"
)

const (
	// maxInteriorDigits and maxOffsetDigits bound the decimal places, past the scale of an interval's width, of a draw
	// from its interior and of a draw's distance from an end or a simple fraction.
	maxInteriorDigits = 6
	maxOffsetDigits   = 30
	// positionBits is the resolution of a position in the interior.
	positionBits = 20
	// maxSimpleDenominator is the largest denominator of a simple fraction.
	maxSimpleDenominator = 6
)

// drawNumber draws an exact number from a finite interval: from its interior, or at any scale near an end or near a
// simple fraction. Each choice shrinks towards fewer digits.
func drawNumber(t *rapid.T, interval ranges.Interval) *big.Rat {
	width := new(big.Rat).Sub(interval.Hi, interval.Lo)
	if width.Sign() == 0 {
		return interval.Lo
	}
	scale := decimalExponent(width)
	var center *big.Rat
	switch region := drawUniform(t, 2); region {
	case 0:
		return roundInto(interval, drawPosition(t, interval),
			scale-rapid.IntRange(0, maxInteriorDigits).Draw(t, "digits"))
	case 1:
		center = interval.Lo
	case 2:
		center = interval.Hi
	default:
		denominator := big.NewRat(rapid.Int64Range(1, maxSimpleDenominator).Draw(t, "denominator"), 1)
		center = roundToMultiple(drawPosition(t, interval), denominator.Inv(denominator))
	}
	exponent := scale - 1 - rapid.IntRange(0, maxOffsetDigits-1).Draw(t, "digits")
	offset := big.NewRat(rapid.Int64Range(-9, 9).Draw(t, "offset"), 1)
	if offset.Sign() == 0 && interval.Contains(center) {
		return center
	}
	offset.Mul(offset, powerOfTen(exponent))
	if x := new(big.Rat).Add(center, offset); interval.Contains(x) {
		return roundInto(interval, x, exponent)
	}
	return roundInto(interval, offset.Sub(center, offset), exponent)
}

// drawUniform draws an integer below 2^bitCount. It is uniform, which rapid's own integers are not.
func drawUniform(t *rapid.T, bitCount int) (value int64) {
	for range bitCount {
		if value *= 2; rapid.Bool().Draw(t, "bit") {
			value++
		}
	}
	return value
}

func drawPosition(t *rapid.T, interval ranges.Interval) *big.Rat {
	x := new(big.Rat).Sub(interval.Hi, interval.Lo)
	x.Mul(x, big.NewRat(drawUniform(t, positionBits), 1<<positionBits))
	return x.Add(x, interval.Lo)
}

// roundInto returns a multiple of 10^exponent near x that lies in the interval, or one of a finer unit if none does.
func roundInto(interval ranges.Interval, x *big.Rat, exponent int) *big.Rat {
	if x.Cmp(interval.Lo) < 0 {
		x = interval.Lo
	} else if x.Cmp(interval.Hi) > 0 {
		x = interval.Hi
	}
	for ; ; exponent-- {
		unit := powerOfTen(exponent)
		nearest := roundToMultiple(x, unit)
		for _, candidate := range []*big.Rat{nearest, new(big.Rat).Add(nearest, unit), new(big.Rat).Sub(nearest, unit)} {
			if interval.Contains(candidate) {
				return candidate
			}
		}
	}
}

// nearEnd returns the end of a finite interval if it is closed, and otherwise a number just inside it.
func nearEnd(interval ranges.Interval, end *big.Rat) *big.Rat {
	if interval.Contains(end) {
		return end
	}
	return roundInto(interval, end, decimalExponent(new(big.Rat).Sub(interval.Hi, interval.Lo))-maxInteriorDigits)
}

func roundToMultiple(x, unit *big.Rat) *big.Rat {
	quotient := new(big.Rat).Quo(x, unit)
	quotient.Add(quotient, big.NewRat(1, 2))
	quotient.SetInt(new(big.Int).Div(quotient.Num(), quotient.Denom()))
	return quotient.Mul(quotient, unit)
}

// decimalExponent returns log₁₀ x to within 1, for x > 0.
func decimalExponent(x *big.Rat) int { return len(x.Num().String()) - len(x.Denom().String()) }

func powerOfTen(exponent int) *big.Rat {
	power := new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(exponent, -exponent))), nil))
	if exponent < 0 {
		power.Inv(power)
	}
	return power
}

// drawValue draws from a continuous interval, or else from the listed values.
func drawValue(t *rapid.T, axis ranges.Axis) ranges.Value {
	if interval, continuous := axis.Continuous(); continuous {
		return ranges.Value{Number: drawNumber(t, interval)}
	}
	return axis.At(rapid.IntRange(0, axis.Len()-1).Draw(t, axis.Name))
}

func firstValue(axis ranges.Axis) ranges.Value {
	if interval, continuous := axis.Continuous(); continuous {
		return ranges.Value{Number: nearEnd(interval, interval.Lo)}
	}
	return axis.At(0)
}

func lastValue(axis ranges.Axis) ranges.Value {
	if interval, continuous := axis.Continuous(); continuous {
		return ranges.Value{Number: nearEnd(interval, interval.Hi)}
	}
	return axis.At(axis.Len() - 1)
}
