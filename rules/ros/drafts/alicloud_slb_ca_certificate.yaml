Version: 1
Draft: true
ResourceType: {From: alicloud_slb_ca_certificate, To: ALIYUN::SLB::Certificate}
Properties:
  name: CertificateName
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: CertificateId
# Unmapped: ca_certificate, ca_certificate_name
