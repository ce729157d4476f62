Version: 1
ResourceType: {From: alicloud_amqp_static_account}
Unsupported: the bundled schema does not list the properties of ALIYUN::AMQP::Account
