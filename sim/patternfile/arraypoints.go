package patternfile

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// maxArrayPointEntries bounds an array of points before its classes are selected. MNIST has 47 million entries.
const maxArrayPointEntries = 1 << 26

func readArrayPoints(s source, options Options) (*pointSet, []string, error) {
	a, err := openArray(s, maxArrayPointEntries)
	if err != nil {
		return nil, nil, err
	}
	roles := &columns{count: a.cols, labelled: true}
	if err := roles.assignRoles(options); err != nil {
		return nil, nil, err
	}
	entries, err := a.readAll()
	if err != nil {
		return nil, nil, err
	}
	set := newPointSet(2, roles, options)
	for i := range a.rows {
		rawAt := func(column int) uint64 { return a.raw(entries, i*a.cols+column) }
		err := set.add(a.format(rawAt(roles.label)), position{"row", i + 1, roles.label + 1},
			func(column int) (*big.Int, int16, error) {
				if value := a.float(rawAt(column)); math.IsNaN(value) || math.IsInf(value, 0) {
					return nil, 0, fmt.Errorf("%v: %v is not a finite number", position{"row", i + 1, column + 1},
						value)
				}
				mantissa, exponent := a.exact(rawAt(column))
				return mantissa, exponent, nil
			})
		if err != nil {
			return nil, nil, err
		}
	}
	return set, append([]string{fmt.Sprintf("array of shape %v", a.shape)}, roles.describeRoles()...), nil
}

// readAll returns the bytes of all entries, row by row.
func (a *array) readAll() (entries []byte, err error) {
	err = a.visitChunks(func(_ int, data []byte) error {
		entries = append(entries, data...)
		return nil
	})
	if err != nil || !a.fortran {
		return entries, err
	}
	byRow := make([]byte, len(entries))
	for index := range a.rows * a.cols {
		row, column := a.locate(index)
		copy(byRow[(row*a.cols+column)*a.itemSize:], entries[index*a.itemSize:][:a.itemSize])
	}
	return byRow, nil
}

// exact returns a finite entry as mantissa·2^exponent.
func (a *array) exact(raw uint64) (mantissa *big.Int, exponent int16) {
	switch a.kind {
	case 'i':
		return big.NewInt(a.signed(raw)), 0
	case 'f':
		fraction, power := math.Frexp(a.float(raw))
		integer := int64(fraction * (1 << 53))
		shift := min(bits.TrailingZeros64(uint64(integer)), 53)
		return big.NewInt(integer >> shift), int16(power - 53 + shift)
	}
	return new(big.Int).SetUint64(raw), 0
}

// format writes an entry so that different values stay different.
func (a *array) format(raw uint64) string {
	if a.kind == 'f' {
		return strconv.FormatFloat(a.float(raw), 'g', -1, 64)
	}
	integer, _ := a.exact(raw)
	return integer.String()
}
