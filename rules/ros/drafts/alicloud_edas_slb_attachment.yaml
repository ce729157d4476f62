Version: 1
Draft: true
ResourceType: {From: alicloud_edas_slb_attachment, To: ALIYUN::EDAS::K8sSlbBinding}
Properties:
  app_id: AppId
  type: Type
# Unmapped: listener_port, slb_id, slb_ip, vserver_group_id
