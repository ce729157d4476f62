package eval

import (
	"fmt"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

const defaultWorkspace = "default"

// workspaceChoice is the name of a workspace, and where it came from.
type workspaceChoice struct {
	name, from string
	// doubt says why Terraform may give another name. It is empty if there is no reason to think so.
	doubt string
}

// workspace returns terraform.workspace. The first use says where the name came from.
func (p *pass) workspace() *value.Value {
	if p.workspaceName != nil {
		return p.workspaceName
	}
	choice := chooseWorkspace(p.request, p.rootConfig.Backend)
	p.workspaceName = value.Str(choice.name)
	at := diag.Place{Address: "terraform.workspace"}
	const wayOut = "name it with --workspace, or in stackferry.yaml"
	switch {
	case choice.from == "":
		p.say(diag.Warning, diag.Surroundings, at, "nothing names the workspace, so %q is assumed; %s", choice.name, wayOut)
	case choice.doubt != "":
		p.say(diag.Warning, diag.Surroundings, at, "the workspace is %q, from %s, but %s; to be sure, name it with --workspace", choice.name, choice.from, choice.doubt)
	default:
		p.say(diag.Info, diag.Surroundings, at, "the workspace is %q, from %s", choice.name, choice.from)
	}
	return p.workspaceName
}

// chooseWorkspace takes what the user or a plan named, and else what Terraform would.
func chooseWorkspace(req Request, backend config.Backend) workspaceChoice {
	const flag = "--workspace"
	if req.Workspace == "" {
		return withBackend(selectedWorkspace(req), backend)
	}
	if req.WorkspaceFrom == "" {
		return workspaceChoice{name: req.Workspace, from: flag}
	}
	choice := workspaceChoice{name: req.Workspace, from: req.WorkspaceFrom}
	if set := req.Environment.Workspace; set != "" && set != choice.name {
		choice.doubt = fmt.Sprintf("TF_WORKSPACE is %q", set)
	}
	return choice
}

// selectedWorkspace returns the workspace of Terraform's command line.
func selectedWorkspace(req Request) workspaceChoice {
	if name := req.Environment.Workspace; name != "" {
		return workspaceChoice{name: name, from: "TF_WORKSPACE"}
	}
	if name, file := req.Environment.Selection(req.Files, req.Root); name != "" {
		return workspaceChoice{name: name, from: file}
	}
	return workspaceChoice{name: defaultWorkspace}
}

// withBackend adds what a cloud block or a remote backend says. The remote backend has
// two names for a workspace: a run on the service sees the full one, and a local run the short one.
func withBackend(selected workspaceChoice, backend config.Backend) workspaceChoice {
	isDefault := selected.name == defaultWorkspace
	switch {
	case backend.Name != "" && isDefault && backend.Kind == config.CloudBackend:
		return workspaceChoice{name: backend.Name, from: "the cloud block"}
	case backend.Name != "" && isDefault:
		doubt := fmt.Sprintf("it is %q if that workspace runs Terraform locally", defaultWorkspace)
		return workspaceChoice{name: backend.Name, from: "the remote backend", doubt: doubt}
	case backend.Name != "" && backend.Name != selected.name:
		selected.doubt = fmt.Sprintf("the terraform block names %q", backend.Name)
	case backend.Prefix != "" && !isDefault:
		selected.doubt = fmt.Sprintf("it is %q if that workspace runs Terraform remotely", backend.Prefix+selected.name)
	}
	return selected
}
