package shannon

import (
	"math"
	"math/big"
)

// The tolerances of the floating-point search, for columns and a right-hand side whose largest entry is 1.
const (
	feasibilityTolerance = 1e-9
	pivotTolerance       = 1e-7
	costTolerance        = 1e-9
	zeroTolerance        = 1e-12
)

// artificial marks a row whose basic variable is its own unit column, which must become 0.
const artificial = -1

// entry is one non-zero of a sparse vector. exact is nil where value is exact.
type entry struct {
	index int
	value float64
	exact *big.Rat
}

func (e entry) rat() *big.Rat {
	if e.exact != nil {
		return e.exact
	}
	return new(big.Rat).SetFloat64(e.value)
}

// simplex minimizes cost·x subject to A·x = b and x ≥ 0 by the dual simplex method, with steepest-edge pricing and an
// explicit inverse of the basis. The costs are positive, so the artificial basis is dual feasible. Every product is
// converted to float64 before it is added, which rules out fused multiply-adds: all processors take the same pivots.
type simplex struct {
	columns, rows [][]entry
	reducedCosts  []float64
	basis         []int
	values        []float64   // of the basic variables
	inverse       [][]float64 // of the basis, by row
	squaredNorms  []float64   // of the rows of inverse
	pivotRow      []float64
}

func newSimplex(columns [][]entry, costs []float64, rowCount int) *simplex {
	s := &simplex{
		columns: columns, rows: make([][]entry, rowCount), reducedCosts: costs, values: make([]float64, rowCount),
		pivotRow: make([]float64, len(columns)),
	}
	for j, column := range columns {
		for _, e := range column {
			s.rows[e.index] = append(s.rows[e.index], entry{index: j, value: e.value})
		}
	}
	for i := range rowCount {
		row := make([]float64, rowCount)
		row[i] = 1
		s.inverse = append(s.inverse, row)
		s.basis = append(s.basis, artificial)
		s.squaredNorms = append(s.squaredNorms, 1)
	}
	return s
}

// run pivots until the basis is feasible (Proved), row has no pivot (Infeasible), or the budget is exhausted.
func (s *simplex) run(budget *Budget) (status Status, row int) {
	for {
		if row = s.chooseRow(); row < 0 {
			return Proved, row
		}
		column := s.chooseColumn(row)
		if column < 0 {
			return Infeasible, row
		}
		if !budget.spend(s.pivot(row, column) + 4*len(s.columns)) {
			return Unknown, row
		}
	}
}

func (s *simplex) chooseRow() int {
	best, bestScore := -1, 0.0
	for i, value := range s.values {
		if value < -feasibilityTolerance || value > feasibilityTolerance && s.basis[i] == artificial {
			if score := value * value / s.squaredNorms[i]; score > bestScore {
				best, bestScore = i, score
			}
		}
	}
	return best
}

// chooseColumn applies Harris's ratio test to row, and updates the reduced costs for the column that it returns.
func (s *simplex) chooseColumn(row int) int {
	clear(s.pivotRow)
	sign := math.Copysign(1, s.values[row])
	for i, multiplier := range s.inverse[row] {
		if multiplier != 0 {
			for _, e := range s.rows[i] {
				s.pivotRow[e.index] += float64(sign * multiplier * e.value)
			}
		}
	}
	maxStep := math.Inf(1)
	for j, alpha := range s.pivotRow {
		if alpha > pivotTolerance && s.reducedCosts[j]+costTolerance < maxStep*alpha {
			maxStep = (s.reducedCosts[j] + costTolerance) / alpha
		}
	}
	best, bestAlpha := -1, pivotTolerance
	for j, alpha := range s.pivotRow {
		if alpha > bestAlpha && s.reducedCosts[j] <= maxStep*alpha {
			best, bestAlpha = j, alpha
		}
	}
	if best >= 0 {
		step := s.reducedCosts[best] / bestAlpha
		for j, alpha := range s.pivotRow {
			if alpha != 0 {
				s.reducedCosts[j] = max(s.reducedCosts[j]-float64(step*alpha), 0)
			}
		}
	}
	return best
}

// pivot makes column basic in row, and returns the count of entries that it visited.
func (s *simplex) pivot(row, column int) (operationCount int) {
	coordinate := func(i int) (sum float64) {
		for _, e := range s.columns[column] {
			sum += float64(s.inverse[i][e.index] * e.value)
		}
		return sum
	}
	pivot := coordinate(row)
	var indexes []int32
	var values []float64
	squaredNorm := 0.0
	for k, value := range s.inverse[row] {
		if value /= pivot; math.Abs(value) < zeroTolerance {
			value = 0
		} else {
			indexes = append(indexes, int32(k))
			values = append(values, value)
			squaredNorm = squaredNorm + float64(value*value)
		}
		s.inverse[row][k] = value
	}
	s.basis[row], s.values[row], s.squaredNorms[row] = column, s.values[row]/pivot, squaredNorm
	for i, target := range s.inverse {
		factor := coordinate(i)
		if i == row || math.Abs(factor) < zeroTolerance {
			continue
		}
		dot := 0.0
		for position, k := range indexes {
			dot += float64(target[k] * values[position])
			target[k] -= float64(factor * values[position])
		}
		s.values[i] -= float64(factor * s.values[row])
		change := float64(factor * (float64(factor*squaredNorm) - float64(2*dot)))
		s.squaredNorms[i] = max(s.squaredNorms[i]+change, pivotTolerance)
		operationCount += len(indexes)
	}
	return operationCount + len(s.inverse)*(8+2*len(s.columns[column]))
}
