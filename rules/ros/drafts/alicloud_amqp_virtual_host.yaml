Version: 1
Draft: true
ResourceType: {From: alicloud_amqp_virtual_host, To: ALIYUN::AMQP::VirtualHost}
Properties:
  instance_id: InstanceId
# Unmapped: virtual_host_name
