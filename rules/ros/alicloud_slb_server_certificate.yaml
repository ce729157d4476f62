Version: 1
ResourceType: {From: alicloud_slb_server_certificate, To: ALIYUN::SLB::Certificate}
Checked: source
Let:
  # The provider no longer reads the misspelt arguments. A source that has nothing else is for a release that did.
  only_misspelt: '!given(self.alicloud_certificate_id) && !given(self.server_certificate)'
Properties:
  name: CertificateName
  # The provider drops the text and the key beside the id of a managed certificate.
  server_certificate: {To: Certificate, When: '!given(self.alicloud_certificate_id)'}
  alicloud_certificate_id: AliCloudCertificateId
  alicloud_certifacte_id: {To: AliCloudCertificateId, When: only_misspelt}
  alicloud_certificate_name: AliCloudCertificateName
  alicloud_certifacte_name: {To: AliCloudCertificateName, When: only_misspelt}
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  private_key: {To: PrivateKey, Secret: true, When: '!given(self.alicloud_certificate_id)'}
Constants: {CertificateType: Server}
Attributes:
  id: CertificateId
