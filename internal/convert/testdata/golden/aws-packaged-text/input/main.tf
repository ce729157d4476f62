variable "partner" {
  default = "098765432109"
}

resource "aws_sns_topic" "news" {
  display_name = "2e5"
  tags         = { partner = var.partner, owner = "019283746556", octal = "017", public = "n" }
}

output "branch" {
  value = { Ref = "release" }
}
