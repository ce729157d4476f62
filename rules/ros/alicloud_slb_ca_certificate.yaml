Version: 1
ResourceType: {From: alicloud_slb_ca_certificate, To: ALIYUN::SLB::Certificate}
Checked: source
Properties:
  ca_certificate: Certificate
  ca_certificate_name: CertificateName
  name: CertificateName
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
Constants: {CertificateType: CA}
Attributes:
  id: CertificateId
  name: {Value: 'self.ca_certificate_name'}
  ca_certificate_name: {Value: 'self.name'}
