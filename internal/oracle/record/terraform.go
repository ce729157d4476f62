package record

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/stackferry/stackferry/internal/oracle"
)

// The root has one provider configuration for the subjects and one for their support.
const rootSource = `terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
}
provider "aws" {
  access_key = "support"
  %[1]s
}
provider "aws" {
  alias      = "subject"
  access_key = %[2]q
  %[1]s
}
`

const providerSettings = `secret_key              = "none"
  region                  = "` + oracle.Region + `"
  s3_use_path_style       = true
  skip_metadata_api_check = true
  max_retries             = 1`

const moduleCall = `module %[1]q {
  source    = "./%[1]s"
  providers = { aws = aws, aws.subject = aws.subject }
}
`

const moduleSettings = `terraform {
  required_providers {
    aws = { source = "hashicorp/aws", configuration_aliases = [aws.subject] }
  }
  provider_meta "aws" { user_agent = ["variant-%s/1"] }
}
`

// An override file leaves the lines of main.tf as the variant has them.
const subjectOverride = "resource %q %q { provider = aws.subject }\n"

// workspace is a root module that calls one module for each variant, named by its token.
type workspace struct {
	dir     string
	plugins string
	// endpoint is the recorder's URL.
	endpoint string
}

func (w workspace) write(drafts []*oracle.Draft) error {
	root := fmt.Sprintf(rootSource, providerSettings, subjectKey)
	for _, d := range drafts {
		root += fmt.Sprintf(moduleCall, d.Token)
		v := d.Variant()
		dir := filepath.Join(w.dir, d.Token)
		err := errors.Join(
			os.MkdirAll(dir, 0o755),
			os.WriteFile(filepath.Join(dir, "main.tf"), []byte(v.Source()), 0o644),
			os.WriteFile(filepath.Join(dir, "settings.tf"), fmt.Appendf(nil, moduleSettings, d.Token), 0o644),
			os.WriteFile(filepath.Join(dir, "override.tf"), fmt.Appendf(nil, subjectOverride, d.Type, v.SubjectName()), 0o644),
		)
		if err != nil {
			return err
		}
	}
	return errors.Join(
		os.WriteFile(filepath.Join(w.dir, "main.tf"), []byte(root), 0o644),
		os.WriteFile(filepath.Join(w.dir, oracle.ArchiveName), oracle.Archive(), 0o644),
	)
}

// graceTime is how long Terraform has to store its state once it is interrupted.
const graceTime = 20 * time.Second

// command returns a run of Terraform that sees none of the caller's credentials or settings.
func (w workspace) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "terraform", args...)
	cmd.Dir = w.dir
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"),
		"HOME=" + w.dir,
		"CHECKPOINT_DISABLE=1",
		"AWS_EC2_METADATA_DISABLED=true",
		"AWS_ENDPOINT_URL=" + w.endpoint,
		"HTTP_PROXY=" + w.endpoint,
		"HTTPS_PROXY=" + w.endpoint,
		"TF_DISABLE_PLUGIN_TLS=1",
	}
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = graceTime
	return cmd
}

// initialise returns the version of the provider that it found.
func (w workspace) initialise(ctx context.Context) (string, error) {
	if out, err := w.command(ctx, "init", "-no-color", "-plugin-dir", w.plugins).CombinedOutput(); err != nil {
		return "", fmt.Errorf("terraform init: %w\n%s", err, out)
	}
	versions, _ := filepath.Glob(filepath.Join(w.dir, ".terraform", "providers", "*", "hashicorp", "aws", "*")) // the pattern is sound
	if len(versions) != 1 {
		return "", fmt.Errorf("%s must hold one version of the aws provider", w.plugins)
	}
	return filepath.Base(versions[0]), nil
}

// fault is an error that Terraform reports.
type fault struct {
	Severity, Summary, Detail, Address string
	Range                              struct {
		Filename string
		Start    struct{ Line int }
	}
}

// token returns that of the variant at fault, or "".
func (f fault) token() string {
	if module, ok := strings.CutPrefix(f.Address, "module."); ok {
		token, _, _ := strings.Cut(module, ".")
		return token
	}
	dir, _ := filepath.Split(f.Range.Filename)
	return strings.TrimSuffix(dir, string(filepath.Separator))
}

func (f fault) message() string { return strings.Join(strings.Fields(f.Summary+". "+f.Detail), " ") }

// run returns the errors of a plan or an apply. Its own error is a failure that names no variant.
func (w workspace) run(ctx context.Context, args ...string) ([]fault, error) {
	cmd := w.command(ctx, append(args[:1:1], append([]string{"-json", "-parallelism=100"}, args[1:]...)...)...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	var faults []fault
	for line := range bytes.Lines(out) {
		var message struct{ Diagnostic fault }
		if json.Unmarshal(line, &message) == nil && message.Diagnostic.Severity == "error" {
			faults = append(faults, message.Diagnostic)
		}
	}
	if err != nil && faults == nil && ctx.Err() == nil {
		return nil, fmt.Errorf("terraform %s: %w\n%s", args[0], err, stderr.Bytes())
	}
	return faults, nil
}

// resource is one that was applied.
type resource struct {
	Module, Mode, Type, Name string
	Instances                []struct{ Attributes map[string]any }
}

func (w workspace) state() ([]resource, error) {
	file, err := os.Open(filepath.Join(w.dir, "terraform.tfstate"))
	if errors.Is(err, fs.ErrNotExist) { // nothing was made
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var state struct{ Resources []resource }
	decoder := json.NewDecoder(file)
	decoder.UseNumber()
	err = decoder.Decode(&state)
	return state.Resources, err
}
