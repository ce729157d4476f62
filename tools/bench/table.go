package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const mebibyte = 1 << 20

// row is one kind of work, with what each run of it cost.
type row struct {
	name   string
	target string
	run    run
	costs  []cost
}

// prepareRows generates the input of the first work, which is the floor, and of
// each other whose name holds word.
func prepareRows(works []work, word string) []*row {
	var rows []*row
	for i, w := range works {
		if i == 0 || strings.Contains(w.name, word) {
			rows = append(rows, &row{name: w.name, target: w.target, run: w.prepare()})
		}
	}
	return rows
}

func runRounds(rows []*row, rounds int) {
	for range rounds {
		for _, r := range rows {
			r.costs = append(r.costs, r.run())
		}
	}
}

// spread returns three of the row's runs, by wall time.
func (r *row) spread() (fastest, median, slowest cost) {
	costs := slices.SortedFunc(slices.Values(r.costs), func(a, b cost) int { return cmp.Compare(a.wall, b.wall) })
	return costs[0], costs[len(costs)/2], costs[len(costs)-1]
}

// table writes the rows as Markdown. The first is the floor.
func table(rows []*row) string {
	var text strings.Builder
	text.WriteString("| Work | Seconds | Range | CPU seconds | Floors | MiB | Target |\n")
	text.WriteString("| --- | --- | --- | --- | --- | --- | --- |\n")
	_, floor, _ := rows[0].spread()
	for _, r := range rows {
		fastest, median, slowest := r.spread()
		fmt.Fprintf(&text, "| %s | %.2f | %.2f to %.2f | %.2f | %.2f | %d | %s |\n",
			r.name,
			median.wall.Seconds(),
			fastest.wall.Seconds(), slowest.wall.Seconds(),
			median.cpu.Seconds(),
			median.wall.Seconds()/floor.wall.Seconds(),
			median.peakBytes/mebibyte,
			r.target)
	}
	return text.String()
}
