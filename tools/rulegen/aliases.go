package main

// The providers' words for a service, where they are not the service's name.

var rosAliases = map[string][]string{
	"ADB": {"adb_db"}, "ASM": {"service_mesh"}, "CAS": {"ssl_certificates_service"},
	"CLOUDFW": {"cloud_firewall"}, "CR": {"cr_ee"},
	"DNS": {"alidns"}, "ECS": {"", "vpc"}, "FC3": {"fcv3"}, "MNS": {"message_service"},
	"PrometheusService": {"arms"}, "RDS": {"db", ""}, "REDIS": {"kvstore"}, "SLS": {"log"},
	"KAFKA": {"alikafka"}, "VPC": {"", "express_connect"}, "WAF3": {"wafv3"}, "ROCKETMQ5": {"rocketmq"},
}

var cloudFormationAliases = map[string][]string{
	"APS": {"prometheus"}, "AmazonMQ": {"mq"}, "ApplicationAutoScaling": {"appautoscaling"},
	"AutoScaling": {""}, "CertificateManager": {"acm"},
	"DirectConnect": {"dx"},
	"EC2":           {"", "vpc", "ebs"}, "ElasticLoadBalancingV2": {"lb", "alb"},
	"Events": {"cloudwatch_event", "cloudwatch"}, "InspectorV2": {"inspector2"}, "KafkaConnect": {"mskconnect"},
	"Logs": {"cloudwatch_log", "cloudwatch"}, "Macie": {"macie2"},
	"OpenSearchService": {"opensearch"}, "RDS": {"", "db"}, "Route53Resolver": {"route53", "route53_resolver"},
	"SSO": {"ssoadmin"}, "StepFunctions": {"sfn"}, "Timestream": {"timestreamwrite"},
}

var heatAliases = map[string][]string{
	"Barbican": {"keymanager"}, "Cinder": {"blockstorage"}, "Designate": {"dns"}, "Keystone": {"identity"},
	"Magnum": {"containerinfra"}, "Manila": {"sharedfilesystem"}, "Mistral": {"workflow"},
	"Neutron": {"networking", "vpnaas"}, "Nova": {"compute"}, "Octavia": {"lb"}, "Swift": {"objectstorage"},
	"Trove": {"db"},
}
