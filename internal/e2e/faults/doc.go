// Package faults holds only tests. They run deploy/compose.yaml as processes,
// and then break a cluster of real servers and workers in the ways that a
// service must outlast.
package faults
