// Package helpers tests the custom resources of converted templates, by sending
// CloudFormation's events to a template's own code with the emulator moto behind it.
package helpers
