provider "aws" {
  region = "eu-west-1"
}

variable "db_password" {
  type      = string
  sensitive = true
  default   = "example-Pw-4471"
}

resource "aws_db_instance" "main" {
  engine              = "postgres"
  instance_class      = "db.t4g.micro"
  allocated_storage   = 20
  username            = "app"
  password            = var.db_password
  skip_final_snapshot = true
}

output "dsn" {
  value     = "postgres://app:${var.db_password}@${aws_db_instance.main.endpoint}"
  sensitive = true
}

output "endpoint" {
  value     = aws_db_instance.main.endpoint
  sensitive = true
}
