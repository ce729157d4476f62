provider "aws" { region = "us-east-1" }

resource "aws_eks_pod_identity_association" "main" {
  cluster_name         = "example"
  disable_session_tags = true
  namespace            = "example"
  role_arn             = "arn:aws:iam::111122223333:role/app"
  service_account      = "example"
  tags                 = { team = "web" }
  target_role_arn      = "arn:aws:iam::111122223333:role/app"
}

output "id" { value = aws_eks_pod_identity_association.main.id }
