resource "aws_iam_openid_connect_provider" "it" {
  url             = "https://${local.name}.example.com/id"
  client_id_list  = ["sts.amazonaws.com", "builds"]
  thumbprint_list = ["0123456789abcdef0123456789abcdef01234567"]
  tags            = local.tags
}
