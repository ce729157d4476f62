Version: 1
ResourceType: {From: data.aws_partition}
Known: {id: partition, partition: partition, dns_suffix: dns_suffix}
Answers: {partition: partition, dns_suffix: dns_suffix}
