// Package value holds Terraform values as far as they are known before deployment.
//
// # How much is known
//
// Take a variable env whose default is "prod", and a resource's id:
//
//	value                  Known  Inlinable  Pending
//	["prod"]               yes    yes        no
//	[var.env]              no     yes        no
//	var.env                no     yes        yes
//	[aws_vpc.main.id]      no     no         no
//	"${aws_vpc.main.id}/*" no     no         yes
//
// A value is Known if nothing in it waits for the deployment. It is Inlinable if it
// would be known with each parameter's default written in the parameter's place. It is
// Pending if not even its outermost shape is known: it is no null, scalar, list or
// object that could be looked into.
//
// # What travels with a value
//
// Beside its content, a value says which resources it was read from (see Use), which
// literals its text came from (see Origin), and where a fault in it should be reported
// (see Note). Same, which compares values, looks at none of these.
package value
