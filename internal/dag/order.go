package dag

// Order lists distinct nodes so that each follows all that it needs. It leaves out those
// that are on a cycle, or that need, at any distance, one on a cycle or one not given.
//
// The order is that of going through the nodes again and again, and taking each as soon as
// its needs have been taken. If a needs b, [a b c] gives [b c a]. The order in which a
// node's needs are listed has no effect.
func Order[N comparable](nodes []N, needs func(N) []N) []N {
	var order []N
	var byRound [][]N
	for i, round := range rounds(nodes, needs) {
		if round == never {
			continue
		}
		for len(byRound) <= round {
			byRound = append(byRound, nil)
		}
		byRound[round] = append(byRound[round], nodes[i])
	}
	for _, taken := range byRound {
		order = append(order, taken...)
	}
	return order
}

// never is the round of a node whose needs cannot be met.
const never = -1

// rounds works out in which pass through the nodes each is taken, from 0. It does not make
// those passes, as a chain that is listed backwards would take one for each node.
func rounds[N comparable](nodes []N, needs func(N) []N) []int {
	index := make(map[N]int, len(nodes))
	for i, n := range nodes {
		index[n] = i
	}
	round := make([]int, len(nodes))
	seen := make([]bool, len(nodes))

	var visit func(i int) int
	visit = func(i int) int {
		if seen[i] {
			return round[i]
		}
		seen[i] = true
		round[i] = never // which is what a path that comes back to it finds
		latest := 0
		for _, need := range needs(nodes[i]) {
			j, given := index[need]
			if !given || visit(j) == never {
				return never
			}
			ready := round[j]
			if j > i {
				ready++ // that pass has gone by this node already
			}
			latest = max(latest, ready)
		}
		round[i] = latest
		return latest
	}
	for i := range nodes {
		visit(i)
	}
	return round
}
