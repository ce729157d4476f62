// Package helper makes the one Lambda function of a stack that serves its custom
// resources, and the role that it runs as. The function's source is in handler/.
package helper

import (
	"strconv"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/template"
)

// The logical ids must never change: the service refuses to give a custom resource another function.
const (
	functionID = "StackferryHelper"
	roleID     = "StackferryHelperRole"
)

const (
	runtime = "python3.13"
	// runSeconds is the longest that Lambda allows. The handler answers shortly before.
	runSeconds = 900
	// waitSeconds is how long the stack waits for an answer, with time for the function to start.
	waitSeconds = runSeconds + 60
	memoryMiB   = 512
)

// Function is CloudFormation's spec.Helpers.
type Function struct{}

// Serve implements spec.Helpers.
func (Function) Serve(served []spec.Served, t *template.Template) (map[string]*template.Resource, diag.List) {
	var kinds []string
	for i, one := range served {
		kinds = append(kinds, one.Kind)
		if readSecrets(&served[i]) {
			kinds = append(kinds, secretReader)
		}
		r := one.Resource
		r.Properties = r.Properties.Set("ServiceToken", value.NewNative(functionID, "Arn"))
		r.Properties = r.Properties.Set("ServiceTimeout", value.Str(strconv.Itoa(waitSeconds)))
		r.Properties = r.Properties.Set("Kind", value.Str(one.Kind))
	}
	served = fitToBuckets(served, t)
	added, findings := grant(served, t)
	added[functionID] = function(Source(kinds) + owners(served, t))
	added[roleID] = role()
	return added, findings
}

func function(code string) *template.Resource {
	return &template.Resource{Type: "AWS::Lambda::Function", Properties: value.NewMap(map[string]*value.Value{
		"Description": value.Str("Serves the custom resources of this stack"),
		"Runtime":     value.Str(runtime),
		"Handler":     value.Str("index.handler"),
		"Timeout":     value.Int(runSeconds),
		"MemorySize":  value.Int(memoryMiB),
		"Role":        value.NewNative(roleID, "Arn"),
		"Code":        value.Pair("ZipFile", value.Str(code)),
	})}
}

// role allows nothing by itself, not even to write a log.
func role() *template.Resource {
	trust := value.NewMap(map[string]*value.Value{
		"Effect":    value.Str("Allow"),
		"Principal": value.Pair("Service", value.Str("lambda.amazonaws.com")),
		"Action":    value.Str("sts:AssumeRole"),
	})
	return &template.Resource{Type: "AWS::IAM::Role", Properties: value.Pair("AssumeRolePolicyDocument", document(trust))}
}

func document(statements ...*value.Value) *value.Value {
	return value.Pair("Version", value.Str("2012-10-17")).Set("Statement", value.NewList(statements...))
}
