variable "key" {
  type      = string
  sensitive = true
}

resource "alicloud_ssl_certificates_service_certificate" "site" {
  certificate_name = "site"
  cert             = "certificate"
  key              = var.key
}

resource "alicloud_ssl_certificates_service_certificate" "old" {
  name = "old"
  cert = "certificate"
  key  = var.key
}
