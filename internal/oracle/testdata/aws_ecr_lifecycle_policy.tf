resource "aws_ecr_lifecycle_policy" "it" {
  repository = aws_ecr_repository.main.name
  policy     = jsonencode({ rules = [{ rulePriority = 10, selection = { tagStatus = "any", countType = "imageCountMoreThan", countNumber = 30 }, action = { type = "expire" } }] })
}

resource "aws_ecr_repository" "main" {
  name = local.name
}
