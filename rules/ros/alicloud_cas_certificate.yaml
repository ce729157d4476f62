Version: 1
ResourceType: {From: alicloud_cas_certificate, To: ALIYUN::CAS::Certificate}
Properties:
  certificate_name: Name
  name: Name
  cert: Cert
  key: {To: Key, Secret: true}
  lang: Lang
Attributes:
  id: CertId
  name: {Value: self.certificate_name}
  certificate_name: {Value: self.name}
Checked: source
