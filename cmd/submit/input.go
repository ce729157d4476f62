package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/job/published"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/service/settings"
	"github.com/stackferry/stackferry/internal/source/manifest"
	"github.com/stackferry/stackferry/rules"
	"github.com/stackferry/stackferry/stages"
)

// inputFlags say what to convert. Every command that starts a job has them.
type inputFlags struct {
	manifest  string
	repo      string
	ref       string
	dirs      []string
	plan      string
	engine    string
	variables []variableArg
	data      []string
	workspace string
	rules     string
	modules   []string
	offline   bool
	// features is --features. Each command that has it registers it itself.
	features []string
	estate   estateFlags
	edits    editFlags
}

// variableArg is the argument of one --var or --var-file.
type variableArg struct {
	text string
	file bool
}

// variableFlag adds to a list that --var and --var-file share, as their order
// matters. It accepts anything, since the flag library would quote what it refused.
type variableFlag struct {
	list *[]variableArg
	file bool
}

func (f variableFlag) String() string { return "" }
func (f variableFlag) Type() string   { return "string" }

func (f variableFlag) Set(text string) error {
	*f.list = append(*f.list, variableArg{text: text, file: f.file})
	return nil
}

func (in *inputFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&in.repo, "repo", "", "a git `URL|PATH`; a path is read as it is on disk")
	flags.StringVar(&in.ref, "ref", "", "the branch, tag or commit `REF` of a URL")
	flags.StringArrayVar(&in.dirs, "dir", nil, "a root module's `DIR` in the repository; repeatable (default every root)")
	flags.StringVar(&in.plan, "plan", "", "a saved plan or its JSON in `FILE`, for one root")
	flags.StringVar(&in.engine, "engine", "source", "`source|terraform|tofu`; the last two make a plan, running the repository's code")
	flags.Var(variableFlag{list: &in.variables}, "var", "set a variable, as `NAME=VALUE`; repeatable")
	flags.Var(variableFlag{list: &in.variables, file: true}, "var-file", "set variables from a local `FILE`; repeatable")
	flags.StringArrayVar(&in.data, "data", nil, "answer a data source, as `ADDRESS=JSON`; repeatable")
	flags.StringVar(&in.workspace, "workspace", "", "the `NAME` that terraform.workspace gives (default \"default\")")
	flags.StringArrayVar(&in.modules, "module-source", nil, "use a local copy of a remote module, as `ADDRESS=DIR`; repeatable")
	flags.BoolVar(&in.offline, "offline", false, "fetch nothing; a module that is not at hand is an error for its call")
	flags.StringVar(&in.rules, "rules", "", "a `DIR` of rules to apply on top of the built-in ones")
	in.estate.register(cmd)
	in.edits.register(cmd)
}

// dataArg splits ADDRESS=JSON, and allows for an = within an instance key, as in data.a.b["x=y"].
var dataArg = regexp.MustCompile(`(?s)^((?:[^="]|"(?:[^"\\]|\\.)*")+)=(.*)$`)

// request reads the files that the flags name. They go by their base names, so
// that no path of this machine reaches the report.
func (in *inputFlags) request(l limits.Limits) (req stages.Request, err error) {
	req = stages.Request{Repo: in.repo, Ref: in.ref, Dirs: in.dirs, Engine: in.engine, Workspace: in.workspace}
	if in.plan != "" {
		req.PlanName = filepath.Base(in.plan)
		req.Plan, err = readFile(in.plan, limits.PlanBytes, l.PlanBytes)
		if err != nil {
			return req, usagef("--plan: %w", err)
		}
	}
	for _, arg := range in.variables {
		variable, err := arg.variable(l)
		if err != nil {
			return req, err
		}
		req.Variables = append(req.Variables, variable)
	}
	req.Data = map[string]json.RawMessage{}
	for _, arg := range in.data {
		match := dataArg.FindStringSubmatch(arg)
		if match == nil {
			return req, usagef(`--data takes ADDRESS=JSON, such as 'data.alicloud_zones.all={"ids": ["cn-hangzhou-h"]}'`)
		}
		req.Data[match[1]] = json.RawMessage(match[2])
	}
	req.Offline = in.offline
	for _, arg := range in.modules {
		// A source may hold an = of its own, as in ?ref=v1.
		cut := strings.LastIndex(arg, "=")
		if cut <= 0 || cut == len(arg)-1 {
			return req, usagef("--module-source takes ADDRESS=DIR, such as module.vpc=../vpc or terraform-aws-modules/vpc/aws=../vpc")
		}
		req.ModuleSources = append(req.ModuleSources, stages.ModuleSource{Address: arg[:cut], Dir: arg[cut+1:]})
	}
	if in.rules != "" {
		req.Rules, err = rules.ReadDir(in.rules)
		if err != nil {
			return req, usagef("--rules: %w", err)
		}
	}
	req.Features, err = readFeatureFiles(in.features, l)
	if err != nil {
		return req, err
	}
	if err := in.estate.fill(&req, l); err != nil {
		return req, err
	}
	err = in.edits.fill(&req, l)
	return req, err
}

// variable reads the file that the argument names, or splits its NAME=VALUE.
func (arg variableArg) variable(l limits.Limits) (stages.Variable, error) {
	if arg.file {
		data, err := readFile(arg.text, limits.FileBytes, l.FileBytes)
		if err != nil {
			return stages.Variable{}, usagef("--var-file: %w", err)
		}
		return stages.Variable{File: filepath.Base(arg.text), Value: data}, nil
	}
	name, value, ok := strings.Cut(arg.text, "=")
	name = strings.TrimSpace(name)
	if !ok || name == "" {
		return stages.Variable{}, usagef("--var takes NAME=VALUE")
	}
	return stages.Variable{Name: name, Value: []byte(value)}, nil
}

// readFile reads a file, or a pipe, of at most limit bytes. setting names that limit in an error.
func readFile(name, setting string, limit int) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var data bytes.Buffer
	if info, err := f.Stat(); err == nil {
		data.Grow(int(min(info.Size(), int64(limit))) + bytes.MinRead)
	}
	_, err = data.ReadFrom(io.LimitReader(f, int64(limit)+1))
	if data.Len() > limit {
		return nil, limits.Exceeded(setting, limit, name)
	}
	return data.Bytes(), err
}

// submit starts the job that the flags describe, leaving the folder out unread.
// The caller closes the client.
func (in *inputFlags) submit(cmd *cobra.Command, format, out string) (*client, string, error) {
	s, err := loadSettings()
	if err != nil {
		return nil, "", err
	}
	req, err := in.request(s.Limits)
	if err != nil {
		return nil, "", err
	}
	req.Format = format
	return in.start(cmd, s, req, out)
}

// runForReport runs a request as a job, and returns its report. It writes no folder.
func (in *inputFlags) runForReport(cmd *cobra.Command, s settings.Settings, req stages.Request) (*report.Report, error) {
	c, job, err := in.start(cmd, s, req, earlierOut())
	if err != nil {
		return nil, err
	}
	defer c.close()
	result, err := c.wait(cmd, job)
	if err != nil {
		return nil, err
	}
	return published.ReadReport(cmd.Context(), c.Store, result.Files)
}

// start is submit for a request that is already read.
func (in *inputFlags) start(cmd *cobra.Command, s settings.Settings, req stages.Request, out string) (*client, string, error) {
	req.Environment = os.Environ()
	req.ShardSize = s.ShardSize
	if cmd.Flags().Changed("manifest") {
		return in.submitManifest(cmd, s, req, out)
	}
	if err := req.Validate(); err != nil {
		return nil, "", err
	}
	var err error
	req.Skip, err = skipOutput(in.repo, out)
	if err != nil {
		return nil, "", err
	}
	source := cmp.Or(req.PlanName, "a plan")
	if in.repo != "" {
		source = manifest.Entry{Repo: in.repo}.Label()
	}
	return launch(cmd, s, source, []string{in.repo}, func(c *client) (string, error) {
		return stages.Prepare(cmd.Context(), c.Store, s.SubmitStages(), req)
	})
}
