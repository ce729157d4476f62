Version: 1
ResourceType: {From: alicloud_ssl_certificates_service_certificate, To: ALIYUN::CAS::Certificate}
Properties:
  certificate_name: Name
  name: Name
  cert: Cert
  lang: {Harmless: it only picks the language of the API's messages}
  key: {To: Key, Secret: true}
Attributes:
  id: CertId
  name: {Value: 'self.certificate_name'}
  certificate_name: {Value: 'self.name'}
