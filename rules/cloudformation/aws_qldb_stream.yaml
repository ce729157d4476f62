Version: 1
ResourceType: {From: aws_qldb_stream}
Unsupported: AWS ended QLDB in July 2025, so none can be made
