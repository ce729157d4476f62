// Package jobs tests whole jobs through the API of stages, on a pipeline in this
// process. Its tests need nothing but Go and git.
package jobs
