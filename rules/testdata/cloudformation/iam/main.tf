variable "tls_key" {
  type = string
}

variable "tls_certificate" {
  type = string
}

variable "saml_metadata" {
  type = string
}

locals {
  trust     = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }] })
  read      = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })
  read_only = "arn:aws:iam::aws:policy/ReadOnlyAccess"
}

resource "aws_iam_role" "app" {
  name                  = "app"
  path                  = "/service/"
  description           = "Runs the app"
  assume_role_policy    = local.trust
  max_session_duration  = 7200
  permissions_boundary  = local.read_only
  managed_policy_arns   = [local.read_only]
  force_detach_policies = true
  inline_policy {
    name   = "read"
    policy = local.read
  }
  tags = { team = "platform" }
}

resource "aws_iam_role" "worker" {
  name_prefix        = "worker-"
  assume_role_policy = local.trust
}

resource "aws_iam_role" "plain" {
  assume_role_policy = local.trust
  inline_policy {}
}

resource "aws_iam_policy" "read" {
  name        = "read"
  path        = "/service/"
  description = "Reads objects"
  policy      = local.read
}

resource "aws_iam_policy" "pass" {
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "iam:PassRole", Resource = aws_iam_role.plain.arn }] })
}

resource "aws_iam_policy" "shared" {
  name_prefix = "shared-"
  policy      = local.read
}

resource "aws_iam_role_policy_attachment" "worker" {
  role       = aws_iam_role.worker.name
  policy_arn = aws_iam_policy.read.arn
}

resource "aws_iam_role_policy_attachment" "cycle" {
  role       = aws_iam_role.plain.name
  policy_arn = aws_iam_policy.pass.arn
}

resource "aws_iam_role_policy_attachment" "outside" {
  role       = "existing"
  policy_arn = aws_iam_policy.read.arn
}

resource "aws_iam_role_policy" "named" {
  name   = "read"
  role   = aws_iam_role.worker.id
  policy = local.read
}

resource "aws_iam_role_policy" "unnamed" {
  role   = aws_iam_role.worker.id
  policy = local.read
}

resource "aws_iam_instance_profile" "app" {
  name = "app"
  path = "/service/"
  role = aws_iam_role.app.name
}

resource "aws_iam_instance_profile" "worker" {
  name_prefix = "worker-"
  role        = aws_iam_role.worker.name
}

resource "aws_iam_user" "ci" {
  name                 = "ci"
  path                 = "/robots/"
  permissions_boundary = local.read_only
  force_destroy        = true
  tags                 = { team = "platform" }
}

resource "aws_iam_group" "robots" {
  name = "robots"
  path = "/robots/"
}

resource "aws_iam_group" "readers" {
  name = "readers"
}

resource "aws_iam_user_policy" "ci" {
  name_prefix = "ci-"
  user        = aws_iam_user.ci.name
  policy      = local.read
}

resource "aws_iam_group_policy" "robots" {
  name   = "read"
  group  = aws_iam_group.robots.name
  policy = local.read
}

resource "aws_iam_user_policy_attachment" "ci" {
  user       = aws_iam_user.ci.name
  policy_arn = local.read_only
}

resource "aws_iam_user_policy_attachment" "outside" {
  user       = "existing"
  policy_arn = aws_iam_policy.read.arn
}

resource "aws_iam_group_policy_attachment" "by_name" {
  group      = "readers"
  policy_arn = local.read_only
}

resource "aws_iam_group_policy_attachment" "outside" {
  group      = "existing"
  policy_arn = aws_iam_policy.read.arn
}

resource "aws_iam_policy_attachment" "all" {
  name       = "all"
  policy_arn = aws_iam_policy.shared.arn
  roles      = [aws_iam_role.worker.name]
  users      = [aws_iam_user.ci.name]
  groups     = [aws_iam_group.robots.name]
}

resource "aws_iam_policy_attachment" "roles" {
  name       = "roles"
  policy_arn = "arn:aws:iam::aws:policy/SecurityAudit"
  roles      = [aws_iam_role.worker.name, aws_iam_role.plain.name]
}

resource "aws_iam_policy_attachment" "users" {
  name       = "users"
  policy_arn = "arn:aws:iam::aws:policy/IAMUserChangePassword"
  users      = [aws_iam_user.ci.name]
}

resource "aws_iam_policy_attachment" "groups" {
  name       = "groups"
  policy_arn = "arn:aws:iam::aws:policy/IAMReadOnlyAccess"
  groups     = [aws_iam_group.readers.name]
}

resource "aws_iam_user_group_membership" "ci" {
  user   = aws_iam_user.ci.name
  groups = [aws_iam_group.robots.name]
}

resource "aws_iam_group_membership" "readers" {
  name  = "readers"
  group = aws_iam_group.readers.name
  users = [aws_iam_user.ci.name, "existing"]
}

resource "aws_iam_access_key" "ci" {
  user   = aws_iam_user.ci.name
  status = "Inactive"
}

resource "aws_iam_openid_connect_provider" "ci" {
  url             = "https://ci.example.com"
  client_id_list  = ["sts.amazonaws.com"]
  thumbprint_list = ["0123456789abcdef0123456789abcdef01234567"]
  tags            = { team = "platform" }
}

resource "aws_iam_saml_provider" "staff" {
  name                   = "staff"
  saml_metadata_document = var.saml_metadata
  tags                   = { team = "platform" }
}

resource "aws_iam_service_linked_role" "scaling" {
  aws_service_name = "autoscaling.amazonaws.com"
  custom_suffix    = "web"
  description      = "Scales the web tier"
}

resource "aws_iam_server_certificate" "web" {
  name              = "web"
  path              = "/cloudfront/"
  certificate_body  = var.tls_certificate
  certificate_chain = var.tls_certificate
  private_key       = var.tls_key
  tags              = { team = "platform" }
}

resource "aws_iam_account_alias" "this" {
  account_alias = "example"
}

output "names" {
  value = "${aws_iam_policy.pass.name} ${aws_iam_role_policy.unnamed.id} ${aws_iam_openid_connect_provider.ci.url} ${aws_iam_service_linked_role.scaling.arn}"
}
