package storage

import (
	"errors"
	"fmt"

	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/smithy-go"
	"github.com/aws/smithy-go/middleware"
)

// leaveAcceptEncodingUnsigned has the SDK set that header after it signs a request. Google
// Cloud Storage rewrites the header on the way, and then finds the signature wrong.
func leaveAcceptEncodingUnsigned(stack *middleware.Stack) error {
	const step = "DisableAcceptEncodingGzip"
	if _, found := stack.Finalize.Get(step); !found {
		return nil
	}
	setHeader, err := stack.Finalize.Remove(step)
	if err != nil {
		return err
	}
	return stack.Finalize.Add(setHeader, middleware.After)
}

// refusesPublicEndpoint knows OSS's refusal by its code, or, as the answer to HEAD has no body, by its number.
func refusesPublicEndpoint(err error) bool {
	if api, ok := errors.AsType[smithy.APIError](err); ok && api.ErrorCode() == "PublicEndpointForbidden" {
		return true
	}
	response, ok := errors.AsType[*awshttp.ResponseError](err)
	return ok && response.Response.Header.Get("X-Oss-Ec") == "0048-00000401"
}

// explained adds the way out to a server's error, where one is known.
func explained(err error) error {
	if !refusesPublicEndpoint(err) {
		return err
	}
	const advice = "this account may not use the public endpoint; give the region's internal one, " +
		"such as https://oss-cn-hangzhou-internal.aliyuncs.com, or see docs/operations.md for a domain of your own"
	return fmt.Errorf("%s: %w", advice, err)
}
