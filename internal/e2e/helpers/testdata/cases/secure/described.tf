variable "text" {}

resource "aws_ssm_parameter" "db" {
  name        = "/app/db"
  type        = "SecureString"
  value       = var.text
  description = "Second"
  tags        = { Team = "web", Stage = "test" }
}

output "version" { value = aws_ssm_parameter.db.version }
output "arn" { value = aws_ssm_parameter.db.arn }
