provider "aws" { region = "us-east-1" }

resource "aws_ssm_document" "main" {
  content       = jsonencode({ schemaVersion = "2.2", mainSteps = [] })
  document_type = "Command"
  name          = "example"
  tags          = { team = "web" }
  target_type   = "/AWS::EC2::Instance"
  version_name  = "example"
  attachments_source {
    key    = "SourceUrl"
    name   = "example"
    values = ["example"]
  }
}

resource "aws_ssm_document" "yaml" {
  content         = "schemaVersion: \"2.2\"\nmainSteps: []\n"
  document_format = "YAML"
  document_type   = "Command"
  name            = "yaml"
}

output "arn" { value = aws_ssm_document.main.arn }
