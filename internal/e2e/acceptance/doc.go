// Package acceptance holds the tests that judge whole conversions: the corpora,
// the outside judges, and the inputs that other converters get wrong.
package acceptance
