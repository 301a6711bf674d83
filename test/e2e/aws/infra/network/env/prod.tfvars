environment         = "prod"
cidr_block          = "10.20.0.0/16"
partner_cidr_blocks = ["198.51.100.0/24"]
