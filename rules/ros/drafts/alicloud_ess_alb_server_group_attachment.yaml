Version: 1
Draft: true
ResourceType: {From: alicloud_ess_alb_server_group_attachment, To: ALIYUN::ESS::ServerGroupAttachment}
Properties:
  force_attach: ForceAttach
  scaling_group_id: ScalingGroupId
# Unmapped: alb_server_group_id, port, weight
