Version: 1
Draft: true
ResourceType: {From: alicloud_slb_server_certificate, To: ALIYUN::SLB::Certificate}
Properties:
  alicloud_certificate_id: AliCloudCertificateId
  alicloud_certificate_name: AliCloudCertificateName
  name: CertificateName
  private_key: {To: PrivateKey, Secret: true}
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: CertificateId
# Unmapped: alicloud_certifacte_id, alicloud_certifacte_name, alicloud_certificate_region_id, server_certificate
