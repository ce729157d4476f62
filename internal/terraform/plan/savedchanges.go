package plan

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/terraform/plan/jsonvalue"
)

// savedVersion is the version of the tfplan member since Terraform 0.12, also in OpenTofu.
const savedVersion = 3

// The numbers of the protobuf fields that are read. Each name starts with that of its message.
const (
	planVersion   = 1
	planVariables = 2
	planChanges   = 3
	planTargets   = 5
	planBackend   = 13
	planErrored   = 20

	backendWorkspace = 3

	variableName  = 1
	variableGiven = 2

	// Before Terraform 1.1, a change has these six in place of changeAddress.
	changeModule  = 1
	changeMode    = 2
	changeType    = 3
	changeName    = 4
	changeTextKey = 5
	changeIntKey  = 6

	changeDeposed = 7
	changeBody    = 9
	changeAddress = 13

	bodyAction    = 1
	bodyValues    = 2
	bodySensitive = 4

	pathSteps     = 1
	stepAttribute = 1

	dynamicMsgpack = 1
)

// The values of bodyAction and changeMode that matter here.
const (
	actionCreate = 1
	actionDelete = 5
	actionForget = 8

	modeData = 1
)

var errDamaged = errors.New("its tfplan member is damaged")

// readChanges reads the tfplan member, which is a protobuf message.
func (p *Plan) readChanges(data []byte) error {
	saved, err := parseMessage(data)
	if err != nil {
		return err
	}
	if version := saved.number(planVersion); version != savedVersion {
		return fmt.Errorf("its version is %d, and only %d is known", version, savedVersion)
	}
	if saved.number(planErrored) != 0 {
		return errFailed
	}
	backend, err := parseMessage(saved.bytes(planBackend))
	if err != nil {
		return err
	}
	p.Workspace = backend.text(backendWorkspace)
	p.Partial = saved.has(planTargets)
	for _, variable := range saved[planVariables] {
		if err := p.readVariable(variable); err != nil {
			return err
		}
	}
	for _, change := range saved[planChanges] {
		if err := p.readChange(change); err != nil {
			return err
		}
	}
	return nil
}

func (p *Plan) readVariable(data []byte) error {
	variable, err := parseMessage(data)
	if err != nil {
		return err
	}
	given, _, err := p.dynamicValue(variable.bytes(variableGiven))
	if err != nil {
		return err
	}
	p.Variables[variable.text(variableName)] = jsonvalue.Parse(given)
	return nil
}

func (p *Plan) readChange(data []byte) error {
	saved, err := parseMessage(data)
	if err != nil {
		return err
	}
	body, err := parseMessage(saved.bytes(changeBody))
	if err != nil {
		return err
	}
	if action := body.number(bodyAction); action == actionDelete || action == actionForget {
		return nil
	}
	change, err := p.changeOf(body)
	if err != nil {
		return err
	}
	address := savedAddress(saved)
	id := identity{Address: address.String(), Mode: tfjson.ManagedResourceMode, Type: address.Type()}
	if address.Mode() != addr.Managed {
		id.Mode = tfjson.DataResourceMode
	}
	p.add(resourceChange{identity: id, Deposed: saved.text(changeDeposed), Change: change})
	return nil
}

// changeOf gives the body of a change the form that it has in JSON.
func (p *Plan) changeOf(body message) (Change, error) {
	// Of the values before and after, the last is the planned one.
	after, unknown, err := p.dynamicValue(body.bytes(bodyValues))
	if err != nil {
		return Change{}, err
	}
	sensitive, err := sensitiveMask(body[bodySensitive])
	if err != nil {
		return Change{}, err
	}
	change := Change{After: after, Unknown: unknown, Sensitive: sensitive}
	if body.number(bodyAction) != actionCreate {
		change.Before = jsontext.Value("{}") // it only has to show that the instance exists
	}
	return change, nil
}

// dynamicValue returns the JSON of a value, and of the mask of what is unknown in it.
func (p *Plan) dynamicValue(data []byte) (known, unknown jsontext.Value, err error) {
	dynamic, err := parseMessage(data)
	if err != nil {
		return nil, nil, err
	}
	return msgpackToJSON(dynamic.bytes(dynamicMsgpack), p.Limits.Nesting)
}

func savedAddress(change message) addr.Instance {
	if address := change.text(changeAddress); address != "" {
		return addr.ParseInstance(address)
	}
	id := identity{Type: change.text(changeType), Name: change.text(changeName)}
	if change.number(changeMode) == modeData {
		id.Mode = tfjson.DataResourceMode
	}
	var key addr.Key
	switch {
	case change.has(changeTextKey):
		key = addr.TextKey(change.text(changeTextKey))
	case change.has(changeIntKey):
		key = addr.Key("[" + strconv.FormatUint(change.number(changeIntKey), 10) + "]")
	}
	return id.addressIn(addr.ParseModule(change.text(changeModule)), key)
}

// sensitiveMask returns a mask over each attribute that one of the paths starts with.
func sensitiveMask(paths [][]byte) (jsontext.Value, error) {
	mask := map[string]bool{}
	for _, data := range paths {
		path, err := parseMessage(data)
		if err != nil {
			return nil, err
		}
		if !path.has(pathSteps) {
			return toJSON(true)
		}
		first, err := parseMessage(path[pathSteps][0])
		if err != nil {
			return nil, err
		}
		mask[first.text(stepAttribute)] = true
	}
	return toJSON(mask)
}
