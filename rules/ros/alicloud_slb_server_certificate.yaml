Version: 1
ResourceType: {From: alicloud_slb_server_certificate, To: ALIYUN::SLB::Certificate}
Properties:
  name: CertificateName
  server_certificate: Certificate
  alicloud_certificate_id: AliCloudCertificateId
  alicloud_certifacte_id: AliCloudCertificateId
  alicloud_certificate_name: AliCloudCertificateName
  alicloud_certifacte_name: AliCloudCertificateName
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  private_key: {To: PrivateKey, Secret: true}
Constants: {CertificateType: Server}
Attributes:
  id: CertificateId
