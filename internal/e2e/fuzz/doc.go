// Package fuzz holds the fuzz targets that cross packages: each takes one kind
// of input all the way to rendered templates.
package fuzz
