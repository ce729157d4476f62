resource "aws_ecr_repository" "app" {
  name         = "app"
  force_delete = true
}

output "url" { value = aws_ecr_repository.app.repository_url }
