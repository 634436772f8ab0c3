package reals

import "fmt"

// Is reports whether a is proved to stand in the given order to b. A value that
// carries an error is Undecided against any other.
func Is(a Real, order Order, b Real) bool {
	found, _ := Compare(a, b)
	return found == order
}

// Decide is [Compare] with [ErrPrecision] in place of Undecided.
func Decide(a, b Real) (Order, error) { return DecideUpTo(a, b, compareBits) }

// DecideUpTo is [Decide] with enclosures of up to maxBits bits.
func DecideUpTo(a, b Real, maxBits uint) (Order, error) {
	order, err := CompareUpTo(a, b, maxBits)
	if err == nil && order == Undecided {
		err = fmt.Errorf("comparing %v with %v: %w", a, b, ErrPrecision)
	}
	return order, err
}

// LastAtMost bisects for the last n in (lo, hi] whose sides have a ≤ b, or lo if
// there is none. Once a exceeds b it must stay above it.
func LastAtMost(lo, hi int, sides func(n int) (a, b Real)) (int, error) {
	for beyond := hi + 1; beyond-lo > 1; {
		middle := lo + (beyond-lo)/2
		switch order, err := Decide(sides(middle)); {
		case err != nil:
			return 0, err
		case order == Greater:
			beyond = middle
		default:
			lo = middle
		}
	}
	return lo, nil
}
